import { type PairHit, vec } from '@carom/core';
import { pair as coordinates } from '../../parts/graph-paper.ts';
import { shown } from '../../parts/numbers.ts';
import { stepOf } from '../../parts/steps.ts';
import { hitOf, PAIR, seenFromB } from './scenes.ts';

const hit = hitOf(PAIR);
if (!hit) throw new Error('The balls of the worked example must collide');
export const HIT: PairHit = hit;

const { along, moveBack, v } = stepOf(seenFromB(PAIR), 'range').values;

/** The numbers that the text quotes. */
export const WORKED = {
  v: coordinates(PAIR.a.velocity),
  u: coordinates(PAIR.b.velocity),
  w: coordinates(vec.sub(PAIR.a.velocity, PAIR.b.velocity)),
  length: shown(v),
  along: shown(along),
  moveBack: shown(moveBack),
  t: shown(HIT.t, 2),
  centerA: coordinates(HIT.centerA),
  centerB: coordinates(HIT.centerB),
  apart: shown(vec.distance(HIT.centerA, HIT.centerB)),
};
