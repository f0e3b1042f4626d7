import { describeResponse, type Activity, type MarkedResult } from '@carom/activity';
import { attempt } from '@carom/react';
import type { ReactElement } from 'react';
import { useLanguage, useWords } from '../parts/language.ts';
import { WORDS } from './words.ts';

const SIGNS = { right: '✓', wrong: '✗', open: '✗', untried: '–' };

export function MarksTable({
  activity,
  rows,
}: {
  readonly activity: Activity;
  readonly rows: readonly MarkedResult[];
}): ReactElement {
  const words = useWords(WORDS);
  const locale = useLanguage();
  const notesOn = ({ result, differing }: MarkedResult): string => {
    const others = rows.map((row) => row.result).filter((one) => one !== result);
    // A seed that the teacher gave to the whole class says nothing.
    const isSharedByAll = others.length > 1 && others.every(({ seed }) => seed === result.seed);
    const twin = others.find(({ seed, name }) => seed === result.seed && name !== result.name);
    const numbers = differing.map((id) => activity.questions.findIndex((one) => one.id === id) + 1);
    return [
      numbers.length > 0 && words.differing(numbers.join(', ')),
      twin && !isSharedByAll && words.sameSeed(twin.name),
      others.some(({ name }) => name === result.name) && words.again,
    ]
      .filter(Boolean)
      .join(' ');
  };
  const notes = rows.map(notesOn);
  const hasNotes = notes.some(Boolean);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
    <section className="class-table" aria-label={words.table} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {[words.name, words.points, words.percent].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
            {activity.questions.map(({ id }, place) => (
              <th key={id} scope="col">
                {place + 1}
              </th>
            ))}
            {hasNotes && <th scope="col">{words.notes}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ result, drawn, score }, row) => (
            <tr key={row}>
              <th scope="row">{result.name}</th>
              <td>{`${score.points} / ${score.outOf}`}</td>
              <td>{Math.round(score.percent)}</td>
              {drawn.questions.map((question, place) => {
                const { status = 'untried' } = score.marks[place] ?? {};
                const answer =
                  status === 'untried'
                    ? undefined
                    : result.answers.find(({ id }) => id === question.id);
                const shown = (response: typeof question.answer): string =>
                  attempt(() => describeResponse(question, response, { locale })).value ?? '';
                return (
                  <td
                    key={question.id}
                    data-status={status}
                    title={
                      answer &&
                      words.cell(shown(answer.response), answer.tries, shown(question.answer))
                    }
                  >
                    <span aria-hidden>{SIGNS[status]}</span>
                    <span className="class-unseen">{words.statuses[status]}</span>
                  </td>
                );
              })}
              {hasNotes && <td className="class-notes">{notes[row]}</td>}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={3}>
              {words.solved}
            </th>
            {activity.questions.map(({ id }, place) => (
              <td key={id}>
                {rows.filter(({ score }) => score.marks[place]?.status === 'right').length}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </section>
  );
}
