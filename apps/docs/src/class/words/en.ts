import { pluralsOf } from '../../parts/catalogue.ts';

export type Words = typeof words;

const plural = pluralsOf('en');

export const words = {
  drop: 'Drop the files here, or choose them',
  marking: (done: number, all: number) => `Marking ${done} of ${all}…`,
  marked: (n: number, mean: string) =>
    `${plural(n, { one: '# result', other: '# results' })}, with a mean of ${mean}%.`,
  own: (title: string) => `Marked against your copy of “${title}”.`,
  theirs: (title: string) =>
    `Marked against “${title}” as most of the files hold it. Add your own copy, or any export of it, to mark against that.`,
  csv: 'Download CSV',
  decimalComma: 'Decimal commas and semicolons',
  clear: 'Clear',
  table: 'Marks',
  name: 'Name',
  points: 'Points',
  percent: '%',
  notes: 'Notes',
  solved: 'Right',
  statuses: { right: 'right', wrong: 'wrong', open: 'wrong so far', untried: 'not tried' },
  cell: (answer: string, tries: number, right: string) =>
    `${answer}, after ${plural(tries, { one: '# try', other: '# tries' })}. Right: ${right}`,
  differing: (numbers: string) => `Their copy differs in question ${numbers}.`,
  sameSeed: (name: string) => `Has the same numbers as ${name}.`,
  again: 'Has more than one file.',
  refused: 'Not marked',
  unreadable: 'It is no result file or activity.',
  newer: 'It is from a newer release of Carom.',
  tooLarge: 'It is too large.',
  tooMany: (n: number) => `The page takes at most ${n} results.`,
  other: 'It answers another activity.',
};
