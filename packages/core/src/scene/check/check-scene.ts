import { checkFraction, checkNotNegative, checkNumber, checkPositive } from '../../input/checks.ts';
import { CaromError, quote, refuse } from '../../input/error.ts';
import { checkSize, SCENE_LIMITS } from '../limits.ts';
import type { Scene, SceneBall, SceneObstacle } from '../types.ts';
import { likelyWord } from './likely-word.ts';
import {
  type Check,
  checkRecord,
  isRecord,
  join,
  listOf,
  recordOf,
  refuseMissing,
  refuseUnknown,
} from './record.ts';

/** The newest version of the format that this release reads. */
export const SCENE_VERSION = 1;

export function refuseNewerVersion(version: number): never {
  const message = `The scene has version ${version}, but this release of Carom reads only version ${SCENE_VERSION}. Open it with a newer release`;
  throw new CaromError('newer-version', 'version', version, message);
}

function checkVersion(value: unknown, path: string): void {
  if (value !== SCENE_VERSION) {
    refuse(typeof value === 'number' ? 'out-of-range' : 'wrong-type', path, value, '1');
  }
}

function checkTitle(value: unknown, path: string): void {
  if (typeof value !== 'string') refuse('wrong-type', path, value, 'text');
  checkSize(value.length, SCENE_LIMITS.titleLength, path, 'characters');
}

function checkNoSpin(value: unknown, path: string): void {
  checkNumber(value, path);
  if (value !== 0) refuse('out-of-range', path, value, '0, as a segment cannot spin');
}

function alreadyChecked(): void {}

const vec = recordOf({ x: checkNumber, y: checkNumber });
const disc = { center: vec, radius: checkNotNegative };
const spin = { spinDegPerSec: checkNumber };
const ball = recordOf({ ...disc, velocity: vec }, { mass: checkPositive });

const OBSTACLES = new Map<unknown, Check>([
  ['circle', recordOf({ kind: alreadyChecked, ...disc }, spin)],
  [
    'arc',
    recordOf({ kind: alreadyChecked, ...disc, startDeg: checkNumber, endDeg: checkNumber }, spin),
  ],
  [
    'segment',
    recordOf({ kind: alreadyChecked, start: vec, end: vec }, { spinDegPerSec: checkNoSpin }),
  ],
]);

function refuseKind(obstacle: Record<string, unknown>, path: string): never {
  const { kind } = obstacle;
  if (kind === undefined) {
    const misspelt = Object.keys(obstacle).find(
      (key) => key !== 'kind' && likelyWord(key, ['kind']),
    );
    if (misspelt) refuseUnknown(obstacle, path, misspelt, ['kind']);
    refuseMissing(join(path, 'kind'));
  }
  const likely = typeof kind === 'string' && likelyWord(kind, ['circle', 'arc', 'segment']);
  const advice = likely ? `. Did you mean "${likely}"?` : '';
  const message = `${path}.kind must be "circle", "arc" or "segment", but is ${quote(kind)}${advice}`;
  throw new CaromError('unknown-kind', join(path, 'kind'), kind, message);
}

export function checkSceneBall(value: unknown, path: string): asserts value is SceneBall {
  ball(value, path);
}

export function checkSceneObstacle(value: unknown, path: string): asserts value is SceneObstacle {
  checkRecord(value, path);
  const check = OBSTACLES.get(value.kind) ?? refuseKind(value, path);
  check(value, path);
}

const scene = recordOf(
  {
    version: checkVersion,
    balls: listOf(checkSceneBall, SCENE_LIMITS.balls),
    obstacles: listOf(checkSceneObstacle, SCENE_LIMITS.obstacles),
  },
  {
    title: checkTitle,
    view: recordOf({ x: checkNumber, y: checkNumber, width: checkPositive, height: checkPositive }),
    gravity: vec,
    restitution: checkFraction,
  },
);

/** Throws unless the value is a scene just as it stands. It reads no text and changes nothing. */
export function checkScene(value: unknown): asserts value is Scene {
  if (!isRecord(value) || ArrayBuffer.isView(value) || value instanceof ArrayBuffer) {
    const found = isRecord(value) ? 'bytes. Decode them to text first' : quote(value);
    throw new CaromError('wrong-type', '', value, `A scene must be an object, but is ${found}`);
  }
  // A newer scene will have keys unknown here, so its version is the fault to report.
  const { version } = value;
  if (typeof version === 'number' && Number.isInteger(version) && version > SCENE_VERSION) {
    refuseNewerVersion(version);
  }
  scene(value, '');
}
