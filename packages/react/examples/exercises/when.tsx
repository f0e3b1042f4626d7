import { sweep, vec, type CircleShape } from '@carom/core';
import { Ball, Circle, Contact, Exercise, Figure, Vector } from '@carom/react';
import type { ReactElement } from 'react';

const ball = { center: { x: 0, y: 0 }, radius: 10 };
const motion = { x: 200, y: 0 };
const peg: CircleShape = { kind: 'circle', center: { x: 130, y: 0 }, radius: 20 };
const hit = sweep(ball, motion, peg);

export function When(): ReactElement {
  return (
    <Exercise
      kind="number"
      id="physics-101/when"
      question="A ball of radius 10 moves 200 at a peg of radius 20, 130 away. When do they meet?"
      label="t ="
      answer={hit?.t ?? NaN}
      mistakes={[{ value: 130 / 200, hint: 'That is when the centres meet. The rims meet first.' }]}
      hint="How far does the ball go, and what fraction of its move is that?"
      explanation="It touches when the centres are the sum of the radii apart."
      figure={({ revealed }) => (
        <Figure aspectRatio={4}>
          <Circle {...peg} />
          <Ball {...ball} />
          <Vector from={ball.center} to={vec.add(ball.center, motion)} />
          {revealed && <Contact hit={hit} radius={ball.radius} />}
        </Figure>
      )}
    />
  );
}
