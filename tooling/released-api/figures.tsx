// Uses every component, hook and function of the kit as version 0.1.0 declared it.
import * as core from '@carom/core';
import * as kit from '@carom/react';
import { type ReactElement, useState } from 'react';
import { ARC, BALL, SCENE, SHAPES } from './headless.ts';
import { MESSAGES } from './messages.ts';

const { center: AT, velocity: TO } = BALL;
const COLOR: kit.Color = 'teal';
const SHOW: kit.Show = { construction: true };
const STEP: kit.StepChoice = 2;
const CONSTRAINTS: kit.Constraint[] = [
  kit.alongCircle(AT, 5),
  kit.alongSegment(AT, TO),
  kit.clampToCircle(AT, 5),
  kit.clampToRect(core.shapeBounds(ARC)),
  kit.snapToGrid(5),
  kit.snapToPoints([AT], 8),
];
const READY_SCENES: core.Scene[] = [
  kit.BALL_ARC_SCENE,
  kit.GALTON_BOARD_SCENE,
  kit.GAS_SCENE,
  kit.HALF_PIPE_SCENE,
  kit.NEWTONS_CRADLE_SCENE,
  kit.PINBALL_SCENE,
  kit.PI_SCENE,
  kit.POOL_BREAK_SCENE,
  kit.SPINNING_RINGS_SCENE,
  kit.STADIUM_SCENE,
  kit.SWEPT_BALLS_SCENE,
];

function Notation(): ReactElement {
  const view: kit.View = kit.useView();
  const palette: kit.Palette = kit.usePalette();
  const [term]: kit.Highlight = kit.useHighlight();
  return (
    <>
      <kit.Angle at={AT} from={TO} to={{ x: 0, y: 9 }} label="θ" />
      <kit.Arc center={AT} radius={9} startDeg={0} endDeg={90} dash="dotted" />
      <kit.Ball center={AT} radius={9} variant="ghost" />
      <kit.Circle center={AT} radius={9 / view.scale} color={palette.ink} />
      <kit.Direction at={AT} direction={TO} color={COLOR} />
      <kit.Label at={view.toScene(view.toScreen(AT))} text={term ?? 'p'} />
      <kit.Line points={[AT, TO]} closed />
      <kit.Obstacle shape={ARC} />
      <kit.Point at={AT} symbol="plus" />
      <kit.Segment start={AT} end={TO} />
      <kit.SweptBand center={AT} radius={9} motion={TO} />
      <kit.Vector from={AT} to={TO} label="v" term="v" />
      <kit.CanvasOnly />
    </>
  );
}

function OwnSweep(): ReactElement {
  const state: kit.SceneState = kit.useScene({ defaultValue: SCENE }, SCENE);
  const { hit, steps, candidates, step, setStep }: kit.SweepState = kit.useSweep(state.scene, {
    defaultStep: STEP,
  });
  const [shown, setShown] = kit.useParts(SHOW);
  const words: kit.Words = kit.useWords({ locale: 'en' });
  const [t, setT] = useState(0);
  const [point, setPoint] = useState(AT);
  kit.useAnimationFrame((seconds) => setT(t + seconds), !kit.useReducedMotion());
  const path = core.trace(BALL, TO, SHAPES);
  const footer = (
    <kit.Controls>
      <kit.Button onClick={() => setStep(null)}>{words.say('control.next')}</kit.Button>
      <kit.Toggle
        label="Bounce"
        checked={!shown.bounce}
        onChange={(on) => setShown('bounce', on)}
      />
      <kit.Scrubber value={t} onChange={setT} hitAt={hit?.t} />
      <kit.Stepper steps={steps} obstacles={SHAPES} step={step} onStepChange={setStep} />
      <kit.CandidateList scene={state.scene} />
    </kit.Controls>
  );
  return (
    <kit.Figure
      view={SCENE.view}
      status={kit.describeSweep(BALL, TO, SHAPES, words)}
      footer={footer}
      grid={10}
      axes
      yUp
    >
      <Notation />
      <kit.SweepMarks scene={state.scene} show={shown} step={step} t={t} words={words} />
      <kit.BouncePath trace={path} radius={9} afterHit />
      <kit.Candidates candidates={candidates} obstacles={SHAPES} radius={9} />
      <kit.Construction steps={steps} filter={(mark) => mark.term !== 'vn'} />
      <kit.Contact hit={hit} radius={9} normals />
      <kit.SceneHandles state={state} locked={['obstacles']} />
      <kit.Handle label="A point" value={point} onChange={setPoint} constrain={CONSTRAINTS} />
      <kit.AngleHandle
        label="An angle"
        center={kit.positionAt(path, t)}
        radius={9}
        value={t}
        onChange={setT}
      />
      <kit.RadiusHandle label="A radius" center={AT} value={t} onChange={setT} />
    </kit.Figure>
  );
}

function OwnSimulation(): ReactElement {
  const [scene, setScene] = useState(SCENE);
  const world: kit.WorldState = kit.useWorld(scene, { defaultSpeed: 2 });
  const { world: reading }: { world: kit.WorldReading } = world.read();
  const footer = (
    <>
      <kit.WorldControls world={world} only={['play', 'step']} />
      <kit.WorldPlot world={world} of="energy" />
    </>
  );
  return (
    <kit.Figure
      title={`${reading.ballCount} ball`}
      view={scene.view}
      status={kit.describeWorld(world, { inviting: true })}
      footer={footer}
    >
      <kit.WorldMarks world={world} trails colors={[COLOR]} />
      <kit.WorldHandles world={world} onChange={setScene} />
    </kit.Figure>
  );
}

const QUESTION: kit.ExerciseProps = { kind: 'number', question: 'When?', answer: 0.5 };

export function Page(): ReactElement {
  const { solved }: kit.Progress = kit.useProgress();
  return (
    <kit.LocaleProvider locale="en" messages={MESSAGES}>
      <OwnSweep />
      <OwnSimulation />
      <kit.BallArcScene defaultStep={STEP} controls={['stepper']} />
      <kit.SweptBalls show={SHOW} theme="dark" />
      <kit.SweepFigure value={SCENE} locked unlocked={['balls.0.center']} />
      <kit.Simulation defaultValue={SCENE} show={{ plots: true }} plots={['speeds']} />
      <kit.Exercise {...QUESTION} title={`${solved.length} solved`} />
    </kit.LocaleProvider>
  );
}

export function withoutReact(): [kit.Judgement, number, string, string[]] {
  const naive: kit.NaiveWorld = kit.createNaiveWorld(SCENE, { frameRate: 1 }).clone();
  naive.advance(1);
  return [
    kit.judgeExercise(QUESTION, '1/2'),
    naive.time,
    kit.describeScene(SCENE, { words: kit.createWords({ messages: MESSAGES }) }),
    READY_SCENES.map((scene) => kit.sceneToSvg(scene, { width: 300, theme: 'dark' })),
  ];
}
