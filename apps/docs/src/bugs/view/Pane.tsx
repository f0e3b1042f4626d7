import { type Scene, vec } from '@carom/core';
import {
  Ball,
  clampToRect,
  Figure,
  Label,
  Line,
  Obstacle,
  Point,
  SceneHandles,
  snapToGrid,
} from '@carom/react';
import type { ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { nearView } from '../../parts/near-view.ts';
import { shown } from '../../parts/numbers.ts';
import { type Exhibit, VIEW } from '../exhibits/exhibit.ts';
import { ballOf, type Outcome } from '../exhibits/outcome.ts';
import { GapHandle } from './GapHandle.tsx';
import { WORDS } from './words.ts';

interface PaneProps {
  readonly side: 'faulty' | 'solver';
  readonly title: string;
  readonly exhibit: Exhibit;
  readonly scene: Scene;
  readonly outcome: Outcome;
  readonly onChange: (scene: Scene) => void;
}

const inView = clampToRect({ x: 5, y: 5, width: VIEW.width - 10, height: VIEW.height - 10 });

function describe({ first, end }: Outcome, exhibit: Exhibit, words: typeof WORDS.en): string {
  if (first === undefined) return words.endsAt(shown(end.x), shown(end.y));
  if (first === null) return words.noHit;
  if (Number.isNaN(first.t)) return words.notANumber;
  // From far away, every t in the picture rounds to 1.
  if (exhibit.hasRange) return words.hitAtX(shown(end.x, 2));
  return first.of === 1
    ? words.hit(shown(first.t, 2))
    : words.hitInFrame(first.frame, shown(first.t, 2));
}

/** What one piece of code makes of the scene. The handles of both panes edit the same scene. */
export function Pane({ side, title, exhibit, scene, outcome, onChange }: PaneProps): ReactElement {
  const words = useWords(WORDS);
  const { center, radius, velocity } = ballOf(scene);
  const tip = vec.add(center, velocity);
  const start = nearView(center, tip, VIEW);
  const path = [start, ...outcome.path.slice(1)];
  const isLost = Number.isNaN(outcome.end.x);
  const hasMoved = vec.distance(center, outcome.end) > 0;
  const color = side === 'faulty' ? 'purple' : 'end';
  const onGrid = exhibit.grid ? snapToGrid(exhibit.grid) : null;
  const walls = outcome.standIns ?? scene.obstacles;
  return (
    <div className="pane" data-side={side}>
      <p className="pane-name">{words[side]}</p>
      <Figure
        view={VIEW}
        label={`${title}: ${words[side]}`}
        status={describe(outcome, exhibit, words)}
      >
        {outcome.standIns &&
          scene.obstacles.map((shape, index) => (
            <Obstacle key={index} shape={shape} strokeWidth={1} dash="dotted" />
          ))}
        {walls.map((shape, index) => (
          <Obstacle key={index} shape={shape} />
        ))}
        {walls
          .slice(1)
          .map(
            (shape, index) =>
              shape.kind === 'segment' && (
                <Point key={index} at={shape.start} color="obstacle" symbol="ring" />
              ),
          )}
        <Line points={[start, tip]} dash="dotted" />
        {isLost ? (
          <>
            <Ball center={start} radius={radius} variant="ghost" dash="dotted" fillOpacity={0} />
            <Label
              at={{ x: start.x, y: start.y - radius }}
              toward={{ x: 0, y: -1 }}
              text="(NaN, NaN)"
              color={color}
              words
            />
          </>
        ) : (
          <>
            <Ball center={start} radius={radius} />
            <Line points={path} color={color} strokeWidth={2} />
            {path.slice(1).map((point, index) => (
              <Point key={index} at={point} color={color} strokeWidth={0} />
            ))}
            <Ball
              center={outcome.end}
              radius={radius}
              color={color}
              fillOpacity={hasMoved ? 0.16 : 0}
            />
          </>
        )}
        <SceneHandles
          state={{ scene, change: onChange, commit: onChange }}
          locked
          unlocked={exhibit.handles}
          snap={false}
          constrain={(point, pixel) =>
            inView(onGrid && pixel > 0 ? onGrid(point, pixel) : point, pixel)
          }
          adjust={(name) => (/center|velocity/.test(name) ? { step: exhibit.grid } : {})}
        />
        {exhibit.gapHandle && (
          <GapHandle name={exhibit.gapHandle} scene={scene} onChange={onChange} />
        )}
      </Figure>
    </div>
  );
}
