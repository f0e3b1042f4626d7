import { sweep, vec, type CircleShape, type Vec } from '@carom/core';
import { Ball, Circle, Contact, Exercise, Figure, Handle, Vector } from '@carom/react';
import type { ReactElement } from 'react';

const ball = { center: { x: 20, y: 80 }, radius: 10 };
const post = (y: number): CircleShape => ({ kind: 'circle', center: { x: 150, y }, radius: 14 });
const posts = [post(20), post(80)];

function judge(motion: Vec): true | string {
  const hit = sweep(ball, motion, posts);
  if (hit) return hit.contacts[0].index === 0 ? 'It clips the top post.' : 'It clips the low post.';
  const line = { kind: 'segment', start: post(20).center, end: post(80).center } as const;
  return sweep({ ...ball, radius: 0 }, motion, line) ? true : 'It does not pass between them.';
}

export function ThroughTheGap(): ReactElement {
  return (
    <Exercise
      kind="drag"
      question="Send the ball between the posts without touching either."
      defaultValue={{ x: 220, y: 0 }}
      answer={{ x: 220, y: -50 }}
      judge={judge}
      figure={({ value, onChange, revealed }) => (
        <Figure view={{ x: 0, y: 0, width: 270, height: 105 }}>
          <Circle {...post(20)} />
          <Circle {...post(80)} />
          <Ball {...ball} />
          <Vector from={ball.center} to={vec.add(ball.center, value)} />
          {revealed && <Contact hit={sweep(ball, value, posts)} radius={ball.radius} />}
          <Handle label="Aim" origin={ball.center} value={value} onChange={onChange} />
        </Figure>
      )}
    />
  );
}
