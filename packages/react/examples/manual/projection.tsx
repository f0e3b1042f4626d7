import { vec } from '@carom/core';
import { Angle, AngleHandle, Figure, Handle, Line, Point, snapToGrid, Vector } from '@carom/react';
import { useState, type ReactElement } from 'react';

const O = { x: 0, y: 0 };

export function Projection(): ReactElement {
  const [a, setA] = useState({ x: 2, y: 3 });
  const [deg, setDeg] = useState(15);
  const u = vec.fromDeg(deg);
  const foot = vec.scale(u, vec.dot(a, u));
  return (
    <Figure
      view={{ x: -2.5, y: -1.2, width: 9, height: 5 }}
      yUp
      grid={1}
      axes
      status={`a · u = ${vec.dot(a, u).toFixed(2)}`}
    >
      <Line points={[vec.scale(u, -20), vec.scale(u, 20)]} />
      <Line points={[a, foot]} dash="dashed" />
      <Angle at={O} from={u} to={a} label="θ" />
      <Angle at={foot} from={O} to={a} />
      <Vector from={O} to={a} label="a" color="purple" />
      <Vector from={O} to={foot} color="gold" strokeWidth={3} />
      <Point at={foot} label="p" />
      <Handle label="Vector a" origin={O} value={a} onChange={setA} constrain={snapToGrid(0.5)} />
      <AngleHandle label="Direction u" center={O} radius={4.5} value={deg} onChange={setDeg} />
    </Figure>
  );
}
