import { Label, Line } from '@carom/react';
import { Fragment, type ReactElement } from 'react';
import { toneOf } from '../../parts/motion/Moving.tsx';
import { shown } from '../../parts/numbers.ts';

interface BarsProps {
  /** Where the bars have their zero. */
  readonly x: number;
  readonly title: string;
  /** The length of one unit. */
  readonly scale: number;
  /** Each row's name, and each ball's share. */
  readonly rows: readonly (readonly [name: string, shares: readonly number[]])[];
}

/** A bar for each ball, laid tip to tail, so that the last one ends at the total. */
export function Bars({ x, title, scale, rows }: BarsProps): ReactElement {
  return (
    <>
      <Label at={{ x, y: 62 }} toward={{ x: 1, y: 0 }} text={title} words />
      {rows.map(([name, shares], row) => {
        const y = 90 + 38 * row;
        const sumTo = (count: number): number => shares.slice(0, count).reduce((a, b) => a + b, 0);
        const text = `${name} ${shown(sumTo(shares.length))}`;
        return (
          <Fragment key={name}>
            <Label at={{ x, y: y - 12 }} toward={{ x: 1, y: 0 }} text={text} color="muted" words />
            <Line points={[y - 5, y + 12].map((end) => ({ x, y: end }))} color="muted" />
            {shares.map((_, ball) => (
              <Line
                key={ball}
                points={[ball, ball + 1].map((end) => ({
                  x: x + scale * sumTo(end),
                  y: y + 7 * ball,
                }))}
                color={toneOf(ball)}
                strokeWidth={6}
              />
            ))}
          </Fragment>
        );
      })}
    </>
  );
}
