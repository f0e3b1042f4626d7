import {
  markResult,
  parseActivity,
  toCsv,
  type Activity,
  type MarkedResult,
} from '@carom/activity';
import { attempt } from '@carom/react';
import { useCallback, useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { useLanguage, useWords } from '../parts/language.ts';
import { download, fileName } from '../playground/export/download.ts';
import './class.css';
import { MarksTable } from './MarksTable.tsx';
import {
  answersAnother,
  EMPTY,
  MOST_RESULTS,
  standardOf,
  withFiles,
  type Pile,
  type Refused,
} from './pile.ts';
import { WORDS } from './words.ts';

interface Marking {
  readonly rows: readonly MarkedResult[];
  readonly refused: readonly Refused[];
  readonly done: number;
}

const UNMARKED: Marking = { rows: [], refused: [], done: 0 };
const SLICE_MS = 100;

/** Marks a few at a time, so that the page stays alive. */
function useMarking(activity: Activity | undefined, results: Pile['results']): Marking {
  const [marking, setMarking] = useState(UNMARKED);
  useEffect(() => {
    const [rows, refused, waiting]: [MarkedResult[], Refused[], Pile['results'][number][]] = [
      [],
      [],
      [...results],
    ];
    const work = (): void => {
      for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
        const { file = '', result } = waiting.shift() ?? {};
        if (!result) break;
        const marked = activity && attempt(() => markResult(activity, result)).value;
        if (!marked) refused.push({ file, why: 'unreadable' });
        else if (answersAnother(activity, result, marked.differing))
          refused.push({ file, why: 'other' });
        else rows.push(marked);
      }
      setMarking({ rows: [...rows], refused: [...refused], done: results.length - waiting.length });
      if (waiting.length > 0) timer = setTimeout(work);
    };
    let timer = setTimeout(work);
    return () => clearTimeout(timer);
  }, [activity, results]);
  return marking;
}

/** A class's result files, marked again from their answers. Nothing leaves the browser. */
export function ClassMarks(): ReactElement {
  const words = useWords(WORDS);
  const locale = useLanguage();
  const [pile, setPile] = useState(EMPTY);
  const [decimalComma, setDecimalComma] = useState(false);
  // Each change waits for the one before, so that two quick drops both count.
  const latest = useRef(Promise.resolve(EMPTY));
  const change = useCallback((next: (last: Pile) => Pile | Promise<Pile>): void => {
    latest.current = latest.current.then(next);
    void latest.current.then(setPile);
  }, []);
  useEffect(() => {
    if (/^#a\d/.test(location.hash)) {
      const { value: own } = attempt(() => parseActivity(location.hash));
      change((last) =>
        own
          ? { ...last, own }
          : { ...last, refused: [{ file: `${location.hash.slice(0, 16)}…`, why: 'unreadable' }] },
      );
    }
    const take = (event: DragEvent): void => {
      event.preventDefault();
      const files = [...(event.dataTransfer?.files ?? [])];
      if (event.type === 'drop') change((last) => withFiles(last, files));
    };
    const done = new AbortController();
    for (const type of ['drop', 'dragover'] as const) document.addEventListener(type, take, done);
    return () => done.abort();
  }, [change]);

  const activity = useMemo(() => standardOf(pile), [pile]);
  const marking = useMarking(activity, pile.results);
  const rows = [...marking.rows].sort((a, b) =>
    a.result.name.localeCompare(b.result.name, locale, { numeric: true }),
  );
  const refused = [...pile.refused, ...marking.refused];
  const isBusy = marking.done < pile.results.length;
  const mean = rows.reduce((sum, { score }) => sum + score.percent, 0) / rows.length;
  const saveCsv = (of: Activity): void =>
    download(
      new Blob([toCsv(of, rows, { locale, decimalComma })], { type: 'text/csv' }),
      fileName(of.title || 'marks', 'csv'),
    );
  return (
    <div className="class rp-not-doc">
      <label className="class-drop">
        {words.drop}
        <input
          type="file"
          multiple
          onChange={({ target }) => {
            const files = [...(target.files ?? [])];
            change((last) => withFiles(last, files));
            target.value = '';
          }}
        />
      </label>
      <output>
        {activity && (pile.own ? words.own : words.theirs)(activity.title)}{' '}
        {isBusy
          ? words.marking(marking.done, pile.results.length)
          : rows.length > 0 && words.marked(rows.length, mean.toFixed(0))}
      </output>
      {refused.length > 0 && (
        <div className="class-refused" role="alert">
          <b>{words.refused}</b>
          {refused.map(({ file, why }, place) => (
            <div key={place}>
              <code>{file}</code> {why === 'tooMany' ? words.tooMany(MOST_RESULTS) : words[why]}
            </div>
          ))}
        </div>
      )}
      {activity && rows.length > 0 && !isBusy && (
        <>
          <MarksTable {...{ activity, rows }} />
          <div className="class-buttons">
            <button type="button" onClick={() => saveCsv(activity)}>
              {words.csv}
            </button>
            <label>
              <input
                type="checkbox"
                checked={decimalComma}
                onChange={({ target }) => setDecimalComma(target.checked)}
              />{' '}
              {words.decimalComma}
            </label>
            <button type="button" onClick={() => change(() => EMPTY)}>
              {words.clear}
            </button>
          </div>
        </>
      )}
    </div>
  );
}
