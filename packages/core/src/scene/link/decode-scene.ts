import { checkScene, refuseNewerVersion } from '../check/check-scene.ts';
import { SCENE_FIELDS, SCENE_VERSION } from '../fields/scene.ts';
import type { Scene } from '../types.ts';
import { fromBase64 } from './base64.ts';
import { ByteReader } from './bytes.ts';
import { refuseDamaged, unseal } from './envelope.ts';
import { readVersion1 } from './v1/read.ts';
import { FieldReader } from './v2/read.ts';

/**
 * The scene in a link made by `encodeScene`. It also takes `location.hash` or the whole address.
 *
 * @throws CaromError with the code `cut-link`, `damaged-link`, `empty` or `newer-version`.
 */
export function decodeScene(text: string): Scene {
  const { version, body } = unseal(text);
  if (version > SCENE_VERSION) refuseNewerVersion(version);
  const from = new ByteReader(fromBase64(body), () => refuseDamaged(text, 'it holds no scene'));
  if (version === 0) from.fail();
  const scene = version === 1 ? readVersion1(from) : new FieldReader(from).read(SCENE_FIELDS, '');
  from.end();
  checkScene(scene);
  return scene;
}
