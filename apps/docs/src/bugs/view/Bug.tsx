import type { ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { shown } from '../../parts/numbers.ts';
import { Task } from '../../parts/Task.tsx';
import { EXHIBITS, type ExhibitName } from '../exhibits/index.ts';
import { agree, gapBetween } from '../exhibits/outcome.ts';
import { firedFrom, powerOf } from '../exhibits/range.ts';
import { CodeDiff } from './CodeDiff.tsx';
import { Pane } from './Pane.tsx';
import { WORDS } from './words.ts';
import './bug.css';

/** One exhibit: faulty code beside the solver on one scene, over the lines that would mend it. */
export function Bug({ name }: { readonly name: ExhibitName }): ReactElement {
  const words = useWords(WORDS);
  const exhibit = EXHIBITS[name];
  const [title, task] = words.exhibits[name];
  const [scene, setScene] = useKept(`${name}.scene`, exhibit.scene);
  const [faulty, right] = [exhibit.faulty.run(scene), exhibit.solver(scene)];
  const isHidden = agree(faulty, right);

  const verdict = (): string => {
    if (isHidden) return words.same;
    if (!agree(exhibit.mended.run(scene), right)) return words.otherCause;
    const gap = gapBetween(faulty, right);
    return gap >= 0.01 ? words.apart(shown(gap, gap < 1 ? 2 : 1)) : words.differ;
  };
  const shared = { title, exhibit, scene, onChange: setScene };
  return (
    <div className="bug" data-bug={name}>
      <Task
        name={name}
        text={task}
        scene={scene}
        goals={[[words.goal, isHidden]]}
        onReset={() => setScene(exhibit.scene)}
        onShow={() => setScene(exhibit.hiding)}
      >
        <div className="bug-body">
          <div className="panes">
            <Pane side="faulty" outcome={faulty} {...shared} />
            <Pane side="solver" outcome={right} {...shared} />
          </div>
          {exhibit.hasRange && (
            <label className="bug-range">
              <span>
                {words.range} 10<sup>{powerOf(scene)}</sup>
              </span>
              <input
                type="range"
                min={2}
                max={11}
                value={powerOf(scene)}
                onChange={({ target }) => setScene(firedFrom(target.valueAsNumber, scene))}
              />
            </label>
          )}
          <p className="bug-verdict" data-same={isHidden}>
            <span>{verdict()}</span>
          </p>
          <CodeDiff faulty={exhibit.faulty.source} mended={exhibit.mended.source} />
        </div>
      </Task>
    </div>
  );
}
