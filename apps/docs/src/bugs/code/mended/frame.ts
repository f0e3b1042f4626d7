import { type Shape, sweep, vec } from '@carom/core';
import type { Body } from '../body.ts';

export function frame(body: Body, walls: readonly Shape[], e: number): Body {
  let { center, v } = body;
  let left = 1;
  for (let bounces = 0; bounces < 16; bounces++) {
    const hit = sweep({ ...body, center }, vec.scale(v, left), walls);
    if (!hit) break;
    const { normal } = hit.contacts[0];
    center = hit.center;
    left *= 1 - hit.t;
    v = vec.addScaled(v, normal, -(1 + e) * vec.dot(v, normal));
  }
  center = vec.addScaled(center, v, left);
  return { ...body, center, v };
}
