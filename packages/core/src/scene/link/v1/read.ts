import type { Shape, Vec } from '../../../types.ts';
import { checkSize, SCENE_LIMITS } from '../../limits.ts';
import type { SceneBall, SceneObstacle } from '../../types.ts';
import type { ByteReader } from '../bytes.ts';
import {
  ALL_SCENE_FLAGS,
  HAS_GRAVITY,
  HAS_RESTITUTION,
  HAS_SPIN,
  HAS_TITLE,
  HAS_VIEW,
  KINDS,
} from './layout.ts';

// Fields are read in the order in which each object literal lists them.

function readVec(from: ByteReader): Vec {
  return { x: from.number(), y: from.number() };
}

function readTitle(from: ByteReader): string {
  const length = from.count();
  checkSize(length, SCENE_LIMITS.titleLength, 'title', 'characters');
  return from.characters(length);
}

function readBall(from: ByteReader): SceneBall {
  const ball = { center: readVec(from), radius: from.number(), velocity: readVec(from) };
  const mass = from.number();
  return mass === 0 ? ball : { ...ball, mass };
}

function readShape(from: ByteReader, kind: Shape['kind']): Shape {
  if (kind === 'segment') return { kind, start: readVec(from), end: readVec(from) };
  const disc = { center: readVec(from), radius: from.number() };
  if (kind === 'circle') return { kind, ...disc };
  return { kind, ...disc, startDeg: from.number(), endDeg: from.number() };
}

function readObstacle(from: ByteReader): SceneObstacle {
  const code = from.count(2 * HAS_SPIN - 1);
  const shape = readShape(from, KINDS[code % HAS_SPIN] ?? from.fail());
  return code < HAS_SPIN ? shape : { ...shape, spinDegPerSec: from.number() };
}

function readList<Item>(
  from: ByteReader,
  path: 'balls' | 'obstacles',
  readItem: (from: ByteReader) => Item,
): Item[] {
  const length = from.count();
  checkSize(length, SCENE_LIMITS[path], path, 'items');
  return Array.from({ length }, () => readItem(from));
}

/** The body of a version 1 link, not yet checked as a scene. */
export function readVersion1(from: ByteReader): unknown {
  const flags = from.count(ALL_SCENE_FLAGS);
  return {
    version: 1,
    ...(flags & HAS_TITLE && { title: readTitle(from) }),
    ...(flags & HAS_VIEW && {
      view: { ...readVec(from), width: from.number(), height: from.number() },
    }),
    balls: readList(from, 'balls', readBall),
    obstacles: readList(from, 'obstacles', readObstacle),
    ...(flags & HAS_GRAVITY && { gravity: readVec(from) }),
    ...(flags & HAS_RESTITUTION && { restitution: from.number() }),
  };
}
