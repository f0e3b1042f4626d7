import { overlap, type Shape, vec } from '@carom/core';
import type { Body } from '../body.ts';

export function frame(body: Body, walls: readonly Shape[], e: number): Body {
  let { center, v } = body;
  center = vec.add(center, v);
  for (const { normal, depth } of overlap({ ...body, center }, walls)) {
    center = vec.addScaled(center, normal, depth);
    if (vec.dot(v, normal) >= 0) continue;
    v = vec.addScaled(v, normal, -(1 + e) * vec.dot(v, normal));
  }
  return { ...body, center, v };
}
