import { checkScene } from '../check/check-scene.ts';
import { SCENE_FIELDS } from '../fields/scene.ts';
import type { Scene } from '../types.ts';
import { leastVersion } from '../version.ts';
import { toBase64 } from './base64.ts';
import { ByteWriter } from './bytes.ts';
import { seal } from './envelope.ts';
import { writeVersion1 } from './v1/write.ts';
import { writeField } from './v2/write.ts';

/**
 * A scene as short text that is safe anywhere in a URL. Every number and string comes back from
 * `decodeScene` exactly, and equal scenes give equal text. Its version is the least that suffices.
 *
 * @throws CaromError if it is not a valid scene.
 */
export function encodeScene(scene: Scene): string {
  checkScene(scene);
  const version = leastVersion(scene);
  const out = new ByteWriter();
  if (version === 1) writeVersion1(out, scene);
  else writeField(out, SCENE_FIELDS, { ...scene, version });
  return seal(version, toBase64(out.bytes));
}
