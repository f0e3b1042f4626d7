import { vec } from '@carom/core';
import {
  alongSegment,
  Angle,
  Ball,
  Direction,
  Figure,
  Handle,
  Label,
  Line,
  Segment,
  snapToPoints,
  Vector,
} from '@carom/react';
import type { ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { following } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { Task } from '../../parts/Task.tsx';
import { INCOMING, NORMAL, pushAt, START, TOUCHING, WALL, WALL_SCENE } from './scenes.ts';
import { WORDS } from './words.ts';

const { center: AT } = TOUCHING;
const UNTURNED = vec.add(AT, INCOMING);
const [STOP, MIRROR, OPENING] = [pushAt(0), pushAt(1), 24];
const tipAt = (push: number): typeof AT => vec.addScaled(UNTURNED, NORMAL, push);
const TRACK = [alongSegment(UNTURNED, tipAt(140)), snapToPoints([STOP, MIRROR].map(tipAt))];
const UP = vec.addScaled(AT, NORMAL, 70);

/** A bounce is a push along the normal, twice as large as the one that would stop the ball. */
export function Push(): ReactElement {
  const words = useWords(WORDS).push;
  const [push, setPush] = useKept('push.push', OPENING);
  const tip = tipAt(push);
  const [slides, mirrors] = [Math.abs(push - STOP) < 1e-6, Math.abs(push - MIRROR) < 1e-6];
  const rough = push < STOP ? words.sinks : words.leaves;
  const result = slides ? words.slides : mirrors ? words.equal : rough;
  const [before, after] = [shown(vec.length(INCOMING)), shown(vec.distance(tip, AT))];
  return (
    <Task
      name="push"
      text={words.task}
      goals={[
        [words.slide, slides],
        [words.mirror, mirrors],
      ]}
      onReset={() => setPush(OPENING)}
      onShow={() => setPush(slides ? MIRROR : STOP)}
      scene={WALL_SCENE}
      play={following([START.center, AT, tip])}
    >
      <Figure
        view={WALL_SCENE.view}
        label={words.label}
        status={words.status(shown(push), before, after, result)}
      >
        <Segment {...WALL} />
        <Line points={[UNTURNED, tipAt(140)]} dash="dotted" />
        <Line points={[AT, UNTURNED]} dash="dashed" />
        <Ball {...START} variant="ghost" color="start" />
        <Ball {...TOUCHING} />
        <Vector from={START.center} to={AT} label="𝒗" />
        <Direction at={vec.lerp(WALL.start, WALL.end, 0.92)} direction={NORMAL} label="𝒏" />
        {mirrors && (
          <>
            <Line points={[AT, UP]} dash="dotted" />
            <Angle at={AT} from={START.center} to={UP} label="θ" />
            <Angle at={AT} from={UP} to={tip} label="θ" />
          </>
        )}
        <Vector from={UNTURNED} to={tip} color="gold" />
        <Label
          at={tipAt(Math.min(push / 2, 20))}
          toward={{ x: 1, y: 0 }}
          text={words.push}
          color="gold"
          words
        />
        <Vector from={AT} to={tip} color="end" label="𝒗′" />
        <Handle
          name="push"
          label={words.handle}
          color="end"
          origin={AT}
          value={vec.sub(tip, AT)}
          onChange={(next) => setPush(vec.distance(next, INCOMING))}
          constrain={TRACK}
          step={3}
        />
        <Moving />
      </Figure>
    </Task>
  );
}
