import type { ReactElement } from 'react';
import type { Lesson } from '../../../config/course.ts';
import { type Dimension, SYMBOLS } from '../../../config/notation.ts';
import { OUTLINE } from '../../course/outline.ts';
import { useWords } from '../language.ts';
import { WORDS } from '../words.ts';
import { Fold } from './Fold.tsx';

interface SymbolsProps {
  readonly of: Lesson;
  readonly length?: 'px' | 'squares';
  readonly time?: 'frame' | 'second';
}

/** The key to a lesson: each symbol that its text uses, with its meaning and its unit. */
export function Symbols({ of, length = 'px', time = 'frame' }: SymbolsProps): ReactElement {
  const words = useWords(WORDS).symbols;
  const move = time === 'second' ? `${words.units[length]}/s` : words.units[length];
  const units: Record<Dimension, string> = {
    length: words.units[length],
    move,
    time: words.units[time],
    mass: 'kg',
    impulse: `kg·${move}`,
    energy: `kg·${words.units[length]}²/s²`,
    spin: 'rad/s',
    acceleration: `${words.units[length]}/s²`,
    angle: '°',
    none: '',
  };
  const names = OUTLINE.find(({ name }) => name === of)?.symbols ?? [];
  return (
    <Fold name="symbols" summary={words.summary}>
      <p>{words.bold}</p>
      <dl className="symbols">
        {names.map((name) => {
          const [symbol, dimension] = SYMBOLS[name];
          return (
            <div key={name}>
              <dt>{symbol}</dt>
              <dd>{words.meanings[name]}</dd>
              <dd>{units[dimension]}</dd>
            </div>
          );
        })}
      </dl>
    </Fold>
  );
}
