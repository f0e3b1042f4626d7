import { vec, type ArcShape } from '@carom/core';
import { Arc, Ball, Contact, Figure, Handle, useHit, Vector } from '@carom/react';
import { useState, type ReactElement } from 'react';

const ball = { center: { x: 70, y: 40 }, radius: 10 };
const arc: ArcShape = {
  kind: 'arc',
  center: { x: 170, y: 90 },
  radius: 30,
  startDeg: 135,
  endDeg: 315,
};

export function FirstSweep(): ReactElement {
  const [motion, setMotion] = useState({ x: 160, y: 60 });
  const { hit, status, error } = useHit(ball, motion, arc);
  return (
    <Figure status={status} error={error}>
      <Arc {...arc} />
      <Ball {...ball} />
      <Vector from={ball.center} to={vec.add(ball.center, motion)} label="v" />
      <Contact hit={hit} radius={ball.radius} />
      <Handle label="Motion" origin={ball.center} value={motion} onChange={setMotion} />
    </Figure>
  );
}
