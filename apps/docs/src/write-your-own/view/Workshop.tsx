import { type ReactElement, useState } from 'react';
import { useWords } from '../../parts/language.ts';
import { CodeEditor } from '../editor/CodeEditor.tsx';
import type { Place } from '../sandbox/protocol.ts';
import { SOLUTIONS } from '../solutions.ts';
import { type Stage, STAGES } from '../stages.ts';
import { useWorkshop } from '../use-workshop.ts';
import { WORDS } from '../words.ts';
import { Results } from './Results.tsx';
import { summaryOf } from './summary.ts';
import './workshop.css';

/** The three stages: an editor for each, and the marks that its code earns. */
export function Workshop(): ReactElement {
  const words = useWords(WORDS);
  const workshop = useWorkshop(words.starters);
  const [stage, setStage] = useState<Stage>('circle');
  const [reveal, setReveal] = useState<Place | null>(null);
  // What "Start again" replaced, so that one slip of the hand loses nothing.
  const [cleared, setCleared] = useState<Partial<Record<Stage, string>>>({});
  const code = workshop.drafts[stage];
  const checked = workshop.reportOf(stage);
  const isRunning = workshop.running === stage;
  const next = STAGES[STAGES.indexOf(stage) + 1];
  const undone = code === words.starters[stage] ? cleared[stage] : undefined;

  const open = (to: Stage, place: Place | null = null): void => {
    setStage(to);
    setReveal(place && { ...place });
  };
  const startAgain = (): void => {
    if (undone !== undefined) return workshop.edit(stage, undone);
    if (code === words.starters[stage]) return;
    setCleared({ ...cleared, [stage]: code });
    workshop.edit(stage, words.starters[stage]);
  };
  const status = (): string => {
    if (isRunning) return words.running;
    if (!checked) return workshop.hasPassed(stage) ? words.passedBefore : '';
    return checked.isStale ? words.stale : summaryOf(checked.report, words);
  };

  return (
    <div className="workshop rp-not-doc">
      <div className="workshop-stages">
        {STAGES.map((each, index) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === stage}
            data-passed={workshop.hasPassed(each)}
            onClick={() => open(each)}
          >
            <span aria-hidden>{workshop.hasPassed(each) ? '✓' : index + 1}</span>
            {words.stages[each]}
            {workshop.hasPassed(each) && <i className="workshop-unseen"> ({words.passed})</i>}
          </button>
        ))}
      </div>
      <p className="workshop-brief">
        {words.briefs[stage]}
        {stage !== 'circle' && !workshop.hasPassed('circle') && <b> {words.circleFirst}</b>}
      </p>
      {/* All three stay mounted, so each keeps its undo history. */}
      {STAGES.map((each) => (
        <div key={each} hidden={each !== stage}>
          <CodeEditor
            code={workshop.drafts[each]}
            label={words.editor(words.stages[each])}
            reveal={reveal?.stage === each ? reveal : null}
            onChange={(text) => workshop.edit(each, text)}
            onRun={() => workshop.run(each)}
          />
        </div>
      ))}
      <div className="workshop-bar">
        <button
          type="button"
          className="workshop-run"
          title="Ctrl/⌘ Enter"
          disabled={!workshop.isReady}
          onClick={() => (isRunning ? workshop.stop() : workshop.run(stage))}
        >
          {isRunning ? words.stop : words.check}
        </button>
        <output>{status()}</output>
        {next && workshop.hasPassed(stage) && (
          <button type="button" onClick={() => open(next)}>
            {words.next(words.stages[next])}
          </button>
        )}
        <button type="button" onClick={startAgain}>
          {undone === undefined ? words.startAgain : words.bringBack}
        </button>
      </div>
      <noscript>
        <p className="workshop-note">{words.needsScript}</p>
      </noscript>
      {!workshop.isKept && <p className="workshop-note">{words.notKept}</p>}
      {checked && (
        <Results
          key={stage}
          stage={stage}
          report={checked.report}
          onReveal={(place) => open(place.stage, place)}
        />
      )}
      <details key={`solution-${stage}`} className="workshop-solution">
        <summary>{words.solution}</summary>
        <pre lang="en">{SOLUTIONS[stage]}</pre>
      </details>
    </div>
  );
}
