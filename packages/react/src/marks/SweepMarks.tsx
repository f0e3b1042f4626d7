import { overlap, trace, vec } from '@carom/core';
import type { Scene, SceneBall, Shape, Trace, Vec } from '@carom/core';
import { Fragment, type ReactElement } from 'react';
import { attempt } from '../attempt.ts';
import { explanationOf } from '../sweep/explain-scene.ts';
import { findStep, type StepChoice } from '../sweep/find-step.ts';
import { isShown, type Part, type Show } from '../sweep/parts.ts';
import { SWEEP_TEXTS, type SweepWords } from '../words/sweep/index.ts';
import { wordsFrom } from '../words/words.ts';
import { Construction } from './Construction.tsx';
import { BouncePath, Contact, positionAt, SweptBand } from './motion.tsx';
import { Label, Point, Vector } from './notation.tsx';
import { Ball, Obstacle } from './shapes.tsx';
import { SweepWorking } from './SweepWorking.tsx';

/** The props of `SweepMarks`. */
export interface SweepMarksProps {
  readonly scene: Scene;
  readonly show?: Show;
  /** Draws this step of the method in place of the result. */
  readonly step?: StepChoice;
  /** Above 0, draws the ball at this fraction of its move. */
  readonly t?: number;
  /** The language of the labels. Default English. */
  readonly words?: SweepWords;
}

const DRAWN_WITH_THE_MOVE: readonly string[] = ['p0', 'p1', 'v'];
const MOST_NUMBERED = 12;

function numberPlace(shape: Shape): Vec {
  return shape.kind === 'segment' ? vec.lerp(shape.start, shape.end, 0.5) : shape.center;
}

function Scenery(props: { scene: Scene; focus: number | null; labels: boolean }): ReactElement {
  const { obstacles, balls } = props.scene;
  const numbered = props.labels && obstacles.length > 1 && obstacles.length <= MOST_NUMBERED;
  return (
    <>
      {obstacles.map((shape, index) => (
        <Fragment key={index}>
          <Obstacle shape={shape} opacity={(props.focus ?? index) === index ? 1 : 0.35} />
          {numbered && (
            <Label at={numberPlace(shape)} text={`${index + 1}`} color="obstacle" words />
          )}
        </Fragment>
      ))}
      {balls.slice(1).map(({ center, radius, velocity }, index) => (
        <Fragment key={index}>
          <Ball center={center} radius={radius} color="muted" />
          <Vector from={center} to={vec.add(center, velocity)} color="muted" strokeWidth={1} />
        </Fragment>
      ))}
    </>
  );
}

function Move({ ball, shows }: { ball: SceneBall; shows: (part: Part) => boolean }): ReactElement {
  const { center, radius, velocity } = ball;
  const end = vec.add(center, velocity);
  const side = vec.leftNormal(vec.unit(velocity));
  const named = shows('labels') && vec.length(velocity) > 0;
  return (
    <>
      {shows('end') && <Ball center={end} radius={radius} variant="end" term="p1" />}
      <Ball center={center} radius={radius} term="p0" />
      {shows('motion') && <Vector from={center} to={end} term="v" />}
      <Point at={center} color="start" term="p0" />
      {shows('labels') && (
        <Label at={vec.addScaled(center, side, radius)} toward={side} text="p₀" term="p0" />
      )}
      {named && shows('end') && (
        <Label at={vec.addScaled(end, side, radius)} toward={side} text="p₁" term="p1" />
      )}
      {named && shows('motion') && (
        <Label at={vec.lerp(center, end, 0.2)} toward={side} text="v" term="v" />
      )}
    </>
  );
}

/** The whole picture of a scene's first ball sweeping through its obstacles. */
export function SweepMarks(props: SweepMarksProps): ReactElement {
  const { scene, show = {}, t = 0, words = wordsFrom(SWEEP_TEXTS) } = props;
  const { obstacles, restitution } = scene;
  const shows = (part: Part): boolean => isShown(show, part);
  const labels = shows('labels');
  const [ball] = scene.balls;
  if (!ball) return <Scenery scene={scene} focus={null} labels={labels} />;

  const { center, radius, velocity } = ball;
  const explanation = explanationOf(scene, ball);
  const { hit, steps } = explanation;
  const step = steps[findStep(steps, props.step ?? null) ?? -1];
  const naive = shows('endsOnly') && !step;
  const swept = !naive && !step;
  // A ball too small to have a side of a wall cannot be traced, and has no bounce to draw.
  const traced = (): Trace | null =>
    attempt(() => trace(ball, velocity, obstacles, { restitution })).value;
  const route = swept && shows('bounce') ? traced() : null;
  const end = vec.add(center, velocity);
  const now = route ? positionAt(route, t) : vec.lerp(center, end, t);
  const seen = naive
    ? [center, end].flatMap((at) => overlap({ center: at, radius }, obstacles))
    : [];

  return (
    <>
      {shows('band') && !naive && <SweptBand center={center} radius={radius} motion={velocity} />}
      <Scenery scene={scene} focus={step?.index ?? null} labels={labels} />
      <Move ball={ball} shows={shows} />
      {route && <BouncePath trace={route} radius={radius} afterHit />}
      {swept && <SweepWorking {...{ ball, obstacles, explanation, show, words }} />}
      {swept && shows('contact') && <Contact hit={hit} radius={radius} normals={shows('normal')} />}
      {step && (
        <Construction
          steps={step}
          filter={({ term }) =>
            term === 'normal' ? step.kind === 'result' : !DRAWN_WITH_THE_MOVE.includes(term)
          }
          {...{ labels, words }}
        />
      )}
      {seen.map(({ point }, index) => (
        <Point key={index} at={point} symbol="ring" />
      ))}
      {naive &&
        hit &&
        shows('contact') &&
        !seen.some(({ index }) => index === hit.contacts[0].index) && (
          <>
            <Ball
              center={hit.center}
              radius={radius}
              variant="ghost"
              dash="dotted"
              fillOpacity={0}
            />
            <Point at={hit.contacts[0].point} symbol="cross" />
            {labels && <Label at={hit.center} text={words.say('label.missed')} words />}
          </>
        )}
      {t > 0 && (
        <Ball center={now} radius={radius} variant="ghost" color="start" fillOpacity={0.4} />
      )}
    </>
  );
}
