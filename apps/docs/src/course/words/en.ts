import { pluralsOf } from '../../parts/catalogue.ts';

const plural = pluralsOf('en');

export type Words = typeof words;

export const words = {
  tally: (solved: number, total: number) =>
    `${solved} of ${plural(total, { one: '# exercise', other: '# exercises' })} solved`,
  place: (n: number, total: number) => `Lesson ${n} of ${total}`,
  resume: (n: number) => `Go on with lesson ${n}`,
  clear: 'Clear progress',
  confirm: 'Forget which exercises you have solved in this browser?',
};
