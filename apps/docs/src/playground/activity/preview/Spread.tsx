import {
  describeResponse,
  drawActivity,
  isRightResponse,
  type DrawnQuestion,
  type Question,
} from '@carom/activity';
import { useEffect, useState, type ReactElement } from 'react';
import { BLANK } from '../draft/draft.ts';
import { useActivityText } from '../words.ts';

const CLASS = 30;
const BINS = 24;
const DOT = 9;

export const drawOne = (question: Question, seed: string): DrawnQuestion =>
  drawActivity({ ...BLANK, questions: [question] }, seed).questions[0] as DrawnQuestion;

/** Students 1 to 30, drawn one at a time so that typing is not held up. */
function useClass(question: Question): DrawnQuestion[] | null {
  const [done, setDone] = useState<DrawnQuestion[] | null>(null);
  useEffect(() => {
    const all: DrawnQuestion[] = [];
    const next = (): void => {
      all.push(drawOne(question, `${all.length + 1}`));
      if (all.length < CLASS) timer = setTimeout(next);
      else setDone(all);
    };
    let timer = setTimeout(next);
    return () => clearTimeout(timer);
  }, [question]);
  return done?.[0]?.id === question.id ? done : null;
}

/** A dot for each student. Pairs are plotted as points, and numbers stacked in bins. */
function Dots({ all }: { readonly all: readonly DrawnQuestion[] }): ReactElement {
  const points = all.map(({ answer }) =>
    typeof answer === 'number' ? { x: answer, y: 0 } : answer,
  );
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [across, down] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const stacks = new Map<number, number>();
  const scale = 1 / Math.max(across / (BINS * DOT), down / (8 * DOT), 1e-9);
  const dots = points.map(({ x, y }) => {
    const middle = (BINS * DOT - across * scale) / 2;
    if (typeof all[0]?.answer !== 'number')
      return {
        cx: middle + (x - left) * scale,
        cy: (all[0]?.scene.yUp ? y - top : top + down - y) * -scale,
      };
    const bin = Math.round((middle + (x - left) * scale) / DOT);
    stacks.set(bin, (stacks.get(bin) ?? 0) + 1);
    return { cx: bin * DOT, cy: -Math.min(8, (stacks.get(bin) ?? 1) - 1) * DOT };
  });
  const height = DOT - Math.min(...dots.map(({ cy }) => cy));
  return (
    <svg
      className="act-dots"
      viewBox={`${-DOT} ${-height} ${(BINS + 2) * DOT} ${height + DOT}`}
      aria-hidden
    >
      {dots.map((dot, place) => (
        <circle key={place} {...dot} r={DOT / 2.4} />
      ))}
    </svg>
  );
}

/** How a question's answers differ over a class, and so how far copying would get a student. */
export function Spread({ question }: { readonly question: Question }): ReactElement {
  const { words, locale } = useActivityText();
  const all = useClass(question);
  const [first] = all ?? [];
  const shown = (one: DrawnQuestion): string => describeResponse(one, one.answer, { locale });
  const sorted = [...(all ?? [])].sort((a, b) => Number(a.answer) - Number(b.answer));
  const distinct = new Set(all?.map(shown)).size;
  const kind = first?.ask.kind;
  return (
    <section className="act-spread">
      <h3>{words.spread(CLASS)}</h3>
      {all && first && kind === 'choice' && (
        <ul>
          {first.options.map((_, option) => (
            <li key={option}>
              <meter
                max={CLASS}
                value={all.filter(({ answer }) => answer === option).length}
                aria-hidden
              />
              {describeResponse(first, option, { locale })} ·{' '}
              {words.students(all.filter(({ answer }) => answer === option).length)}
            </li>
          ))}
        </ul>
      )}
      {all && first && kind === 'goal' && (
        <p className="pg-note">
          {words.copiedShot(all.filter((one) => isRightResponse(one, first.answer)).length - 1)}
        </p>
      )}
      {all && (kind === 'number' || kind === 'place') && (
        <>
          {distinct > 1 && <Dots all={all} />}
          <p className="pg-note">
            {words.distinct(distinct)}{' '}
            {distinct > 1 &&
              kind === 'number' &&
              words.ends(
                shown(sorted[0] as DrawnQuestion),
                shown(sorted.at(-1) as DrawnQuestion),
              )}{' '}
            {distinct > 1 &&
              words.copying(
                Math.max(
                  ...all.map(
                    ({ answer }) => all.filter((one) => isRightResponse(one, answer)).length,
                  ),
                ) - 1,
              )}
          </p>
        </>
      )}
    </section>
  );
}
