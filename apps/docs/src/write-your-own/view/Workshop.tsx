import { type ReactElement, useState } from 'react';
import { useWords } from '../../parts/language.ts';
import { CodeEditor } from '../editor/CodeEditor.tsx';
import type { Place } from '../sandbox/protocol.ts';
import { SOLUTIONS } from '../solutions.ts';
import { type Stage, STAGES } from '../stages.ts';
import { useChecks } from '../use-checks.ts';
import { useWorkbook } from '../use-workbook.ts';
import { WORDS } from '../words.ts';
import { Results } from './Results.tsx';
import { StartAgain } from './StartAgain.tsx';
import { summaryOf } from './summary.ts';
import './workshop.css';

/** The three stages: an editor for each, and the marks that its code earns. */
export function Workshop(): ReactElement {
  const words = useWords(WORDS);
  const { book, isReady, isKept } = useWorkbook();
  const checks = useChecks(book);
  const [stage, setStage] = useState<Stage>('circle');
  const [reveal, setReveal] = useState<Place | null>(null);
  const { drafts } = book;
  const checked = checks.reportOf(stage);
  const running = checks.running?.stage === stage ? checks.running : null;
  const next = STAGES[STAGES.indexOf(stage) + 1];
  const hasPassed = (each: Stage): boolean => book.standing(each) === 'passed';

  const open = (to: Stage, place: Place | null = null): void => {
    setStage(to);
    setReveal(place && { ...place });
  };
  const press = (): void => {
    if (!running) checks.run(stage);
    else if (running.canStop) checks.stop();
  };
  const status = (): string => {
    if (running) return words.running;
    if (checked && !checked.isStale) return summaryOf(checked.report, words);
    if (book.standing(stage) === 'outdated') return words.circleChanged;
    if (hasPassed(stage)) return words.passedBefore;
    return checked ? words.stale : '';
  };

  return (
    <div className="workshop rp-not-doc">
      <div className="workshop-stages">
        {STAGES.map((each, index) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === stage}
            data-passed={hasPassed(each)}
            onClick={() => open(each)}
          >
            <span aria-hidden>{hasPassed(each) ? '✓' : index + 1}</span>
            {words.stages[each]}
            {hasPassed(each) && <i className="workshop-unseen"> ({words.passed})</i>}
          </button>
        ))}
      </div>
      <p className="workshop-brief">
        {words.briefs[stage]}
        {stage !== 'circle' && !hasPassed('circle') && <b> {words.circleFirst}</b>}
      </p>
      {/* All three stay mounted, so each keeps its undo history. */}
      {STAGES.map((each) => (
        <div key={each} hidden={each !== stage}>
          <CodeEditor
            code={drafts[each]}
            label={words.editor(words.stages[each])}
            reveal={reveal?.stage === each ? reveal : null}
            onChange={(text) => book.edit(each, drafts[each], text)}
            onRun={() => checks.run(each)}
          />
        </div>
      ))}
      <div className="workshop-bar">
        <button
          type="button"
          className="workshop-run"
          title="Ctrl/⌘ Enter"
          disabled={!isReady}
          onClick={press}
        >
          {running?.canStop ? words.stop : words.check}
        </button>
        <output>{status()}</output>
        {next && hasPassed(stage) && (
          <button type="button" onClick={() => open(next)}>
            {words.next(words.stages[next])}
          </button>
        )}
        <StartAgain book={book} stage={stage} />
      </div>
      <noscript>
        <p className="workshop-note">{words.needsScript}</p>
      </noscript>
      {!isKept && <p className="workshop-note">{words.notKept}</p>}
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
