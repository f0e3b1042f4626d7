import type { Field } from './fields/field.ts';
import { LONGEST_WORD, plainWord } from './text/characters.ts';
import { spelledNumber } from './text/number.ts';

function pick<Choice>(choices: readonly Choice[], text: string): Choice | undefined {
  const word = plainWord(text).toLowerCase();
  return choices.find(
    (choice) => String(choice).toLowerCase() === word || choice === spelledNumber(word),
  );
}

function meaning(field: Field, text: string): unknown {
  if (field.type === 'number') return spelledNumber(text);
  if (field.type === 'choice') return pick(field.choices, text);
  if (field.type === 'kinds') return pick(Object.keys(field.kinds), text);
  if (field.type === 'flag')
    return pick([true, false], text) ?? (field.or && meaning(field.or, text));
  return field.type === 'text' && field.format === 'color' ? plainWord(text) : undefined;
}

/**
 * Reads numbers and flags in quotes, and kinds in any case. The field decides, so the label "1"
 * stays text. What cannot be read is passed on as it is, for the check to name.
 */
export function tidy(field: Field, text: string): unknown {
  return text.length > LONGEST_WORD ? text : (meaning(field, text) ?? text);
}
