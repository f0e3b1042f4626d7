import { sweep, vec, type ArcShape } from '@carom/core';
import { Arc, Ball, Contact, Exercise, Figure, Vector } from '@carom/react';
import type { ReactElement } from 'react';

const ball = { center: { x: 80, y: 20 }, radius: 8 };
const motion = { x: -140, y: -30 };
const center = { x: 0, y: 0 };
const cup: ArcShape = { kind: 'arc', center, radius: 30, startDeg: 90, endDeg: 270 };
const hit = sweep(ball, motion, cup);

export function WhichSide(): ReactElement {
  return (
    <Exercise
      kind="predict"
      question="Which part of the arc does the ball hit?"
      choices={[
        { value: 'outer', label: 'The outside', hint: 'The near side of the circle is open.' },
        { value: 'inner', label: 'The inside' },
        { value: 'start', label: 'The lower end', hint: 'The ball passes well above it.' },
      ]}
      answer={hit?.contacts[0].feature ?? 'none'}
      figure={({ revealed }) => (
        <Figure aspectRatio={2.5}>
          <Arc {...cup} />
          <Ball {...ball} />
          <Vector from={ball.center} to={vec.add(ball.center, motion)} />
          {revealed && <Contact hit={hit} radius={ball.radius} />}
        </Figure>
      )}
    />
  );
}
