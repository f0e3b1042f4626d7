import type { ReactElement } from 'react';
import { Experiment, useSetting } from '../../parts/Experiment.tsx';
import { useWords } from '../../parts/language.ts';
import { running } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import type { Goal } from '../../parts/Task.tsx';
import { SHOT_SECONDS, shotScene, turnsOf } from './scenes.ts';
import { ShotMarks } from './ShotMarks.tsx';
import { WORDS } from './words.ts';

interface ShotProps {
  readonly kind: 'sliding' | 'rolling';
  /** Whether each of the two goals is met, by how far A has turned. */
  readonly judge: (turn: number) => readonly boolean[];
}

function Shot({ kind, judge }: ShotProps): ReactElement {
  const { shot, [kind]: words } = useWords(WORDS);
  const setting = useSetting(kind, 55, [5, 80, 5]);
  const scene = shotScene(setting.value, kind === 'rolling');
  const { a, b } = turnsOf(scene);
  return (
    <Experiment
      {...{ setting, scene }}
      words={{ ...shot, ...words }}
      text={shot.cut(setting.value)}
      goals={words.goals.map((goal, index): Goal => [goal, judge(a)[index] === true])}
      status={shot.status(shown(a), shown(b), shown(a + b))}
      play={running(SHOT_SECONDS, 4)}
    >
      <ShotMarks of={scene} />
    </Experiment>
  );
}

/** Without spin, equal balls part at a right angle. */
export function Sliding(): ReactElement {
  return (
    <Shot
      kind="sliding"
      judge={(turn) => [45, 70].map((wanted) => Math.abs(turn - wanted) < 0.01)}
    />
  );
}

/** A rolling ball's spin bends it forward again, to about 30° over a wide range of cuts. */
export function Rolling(): ReactElement {
  return <Shot kind="rolling" judge={(turn) => [turn < 15, turn > 33]} />;
}
