// What the tests can mount, by name. Props arrive as JSON.
import type { Scene, Vec } from '@carom/core';
import * as kit from '@carom/react';
import { createElement, StrictMode, useState, type ComponentType } from 'react';
import { Rect } from 'react-konva';
import { Billiards } from '../../../examples/billiards.tsx';
import { FirstSweep } from '../../../examples/manual/first-sweep.tsx';
import { KonvaNodes } from '../../../examples/manual/konva-nodes.tsx';
import { MiniGolf } from '../../../examples/mini-golf.tsx';
import { SteeredBall } from '../../../examples/steered-ball.tsx';
import { simulationPages } from './simulation-pages.tsx';

export const heard = { changes: [] as Scene[], commits: [] as Scene[], steps: [] as unknown[] };

const listeners = {
  onValueChange: (scene: Scene) => heard.changes.push(scene),
  onValueCommit: (scene: Scene) => heard.commits.push(scene),
  onStepChange: (step: unknown) => heard.steps.push(step),
};

function Clamping({ maxX }: { maxX: number }) {
  const [scene, setScene] = useState(kit.BALL_ARC_SCENE);
  const clamp = (next: Scene) => {
    const balls = next.balls.map((ball) => ({
      ...ball,
      center: { ...ball.center, x: Math.min(ball.center.x, maxX) },
    }));
    setScene({ ...next, balls });
  };
  return <kit.BallArcScene value={scene} onValueChange={clamp} />;
}

const CONSTRAINTS = {
  grid: kit.snapToGrid(25),
  circle: kit.alongCircle({ x: 100, y: 50 }, 40),
  segment: kit.alongSegment({ x: 100, y: 50 }, { x: 160, y: 80 }),
  rect: kit.clampToRect({ x: 80, y: 30, width: 40, height: 40 }),
  points: kit.snapToPoints([{ x: 130, y: 50 }]),
};

function Constrained({ by, start }: { by: keyof typeof CONSTRAINTS; start: Vec }) {
  const [at, setAt] = useState(start);
  return (
    <kit.Figure view={{ x: 0, y: 0, width: 200, height: 100 }} status={`${at.x} ${at.y}`}>
      <kit.Handle label="point" value={at} onChange={setAt} constrain={CONSTRAINTS[by]} />
    </kit.Figure>
  );
}

function OneBall({ radius }: { radius: string }) {
  return (
    <kit.Figure status="A ball">
      <kit.Ball center={{ x: 0, y: 0 }} radius={Number(radius)} />
    </kit.Figure>
  );
}

function Pointed() {
  const [log, setLog] = useState<string[]>([]);
  const note = (name: string) => (at: Vec) =>
    setLog((last) => [...last, `${name} ${Math.round(at.x)} ${Math.round(at.y)}`]);
  return (
    <kit.Figure
      view={{ x: 0, y: 0, width: 200, height: 100 }}
      yUp
      status={log.join()}
      onPointerDown={note('down')}
      onPointerMove={note('move')}
      onPointerUp={note('up')}
    >
      <kit.Handle label="point" unit="m" value={{ x: 20, y: 20 }} onChange={() => {}} />
    </kit.Figure>
  );
}

function Horizon() {
  const { x, width } = kit.useView().visible;
  return <kit.Segment start={{ x: x - width, y: 0 }} end={{ x: x + 2 * width, y: 0 }} />;
}

/** Counts its frames, and stops itself at the third. Slow, so that React's work would fall behind. */
function ThreeFrames() {
  const [count, setCount] = useState(0);
  kit.useAnimationFrame(() => {
    for (const until = performance.now() + 20; performance.now() < until;);
    setCount((last) => last + 1);
  }, count < 3);
  return <output>{count}</output>;
}

function OwnMark({ scene }: { scene: Scene }) {
  return scene.balls.map(({ center }, key) => (
    <kit.Label key={key} at={center} text="mine" color="#ff00ff" />
  ));
}

/** One sweep as a base layer or as children, with or without more children that follow it. */
function Layered({ base, more }: { base: boolean; more: boolean }) {
  const state = kit.useScene({}, kit.BALL_ARC_SCENE);
  const { scene } = state;
  const layer = kit.useSweepLayer({ scene }, { state });
  const own = more && (
    <>
      <Rect {...scene.balls[0]?.center} width={9} height={9} fill="#00ffff" />
      <OwnMark scene={scene} />
      <kit.Handle label="mine" value={{ x: 240, y: 30 }} onChange={() => {}} />
    </>
  );
  return base ? (
    <kit.Figure view={scene.view} baseLayer={layer.value}>
      {own}
    </kit.Figure>
  ) : (
    <kit.Figure view={scene.view}>
      <kit.SweepMarks scene={scene} />
      <kit.SceneHandles state={state} />
      {own}
    </kit.Figure>
  );
}

const PAGES = {
  Exercise: (props: object) => <kit.Exercise kind="number" question="?" answer={1200} {...props} />,
  ThreeFrames,
  SweptBalls: (props: object) => <kit.SweptBalls {...listeners} {...props} />,
  BallArcScene: (props: object) => <kit.BallArcScene {...listeners} {...props} />,
  Twenty: () =>
    Array.from({ length: 20 }, (_, key) =>
      createElement(key % 2 ? kit.SweptBalls : kit.BallArcScene, { key }),
    ),
  FollowsTheView: () => (
    <kit.Figure status="Alive">
      <Horizon />
    </kit.Figure>
  ),
  Clamping,
  Layered,
  Constrained,
  OneBall,
  Pointed,
  FirstSweep,
  KonvaNodes,
  Billiards,
  MiniGolf,
  SteeredBall,
  ...simulationPages(listeners),
};

export type PageName = keyof typeof PAGES;

/** Every page runs in StrictMode. */
export function pageElement(name: PageName, props: object) {
  return <StrictMode>{createElement(PAGES[name] as ComponentType<object>, props)}</StrictMode>;
}
