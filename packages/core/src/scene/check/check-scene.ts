import { CaromError, quote } from '../../input/error.ts';
import { BALL, OBSTACLE, OUTLINE } from '../fields/items.ts';
import { SCENE_FIELDS, SCENE_VERSION } from '../fields/scene.ts';
import { isRecord } from '../fields/walk.ts';
import type { Scene, SceneBall, SceneObstacle, SceneOutline } from '../types.ts';
import { Checker, type Tidy } from './checker.ts';

export function refuseNewerVersion(version: number): never {
  const message = `The scene has version ${version}, but this release of Carom reads only up to version ${SCENE_VERSION}. Open it with a newer release`;
  throw new CaromError('newer-version', 'version', version, message, { max: SCENE_VERSION });
}

export function checkSceneBall(value: unknown, path: string): asserts value is SceneBall {
  new Checker().check(BALL, value, path);
}

export function checkSceneObstacle(value: unknown, path: string): asserts value is SceneObstacle {
  new Checker().check(OBSTACLE, value, path);
}

export function checkSceneOutline(value: unknown, path: string): asserts value is SceneOutline {
  new Checker().check(OUTLINE, value, path);
}

/** The value as a scene: itself, unless `tidy` changes a part of it. */
export function checkedScene(value: unknown, tidy?: Tidy): Scene {
  if (!isRecord(value) || ArrayBuffer.isView(value) || value instanceof ArrayBuffer) {
    const found = isRecord(value) ? 'bytes. Decode them to text first' : quote(value);
    const message = `A scene must be an object, but is ${found}`;
    throw new CaromError('wrong-type', '', value, message, { type: 'object' });
  }
  // A newer scene will have keys unknown here, so its version is the fault to report.
  const given = value.version;
  const version =
    tidy && typeof given === 'string' ? tidy({ type: 'number', dimension: 'none' }, given) : given;
  if (typeof version === 'number' && Number.isInteger(version) && version > SCENE_VERSION) {
    refuseNewerVersion(version);
  }
  // The table has an entry for every key of the type, and the value has passed them all.
  return new Checker(tidy).check(SCENE_FIELDS, value, '') as Scene;
}

/** Throws unless the value is a scene just as it stands. It reads no text and changes nothing. */
export function checkScene(value: unknown): asserts value is Scene {
  checkedScene(value);
}
