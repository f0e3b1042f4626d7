import { decodeScene, parseScene, SCENE_LIMITS, type Scene } from '@carom/core';
import { readLook, type Look } from '../state/look.ts';

export interface Opened {
  readonly scene: Scene;
  readonly look?: Look;
}

const LINK = /^(?:https?:\/\/|v\d+\.)/;

function fromLink(link: string): Opened {
  const scene = decodeScene(link);
  const query = /^https?:[^?#]*(\?[^#]*)?#/.exec(link);
  return query ? { scene, look: readLook(query[1] ?? '') } : { scene };
}

/** A snippet or page that the playground exported. A template runs and loads nothing. */
function fromHtml(html: string): Opened {
  const { content } = Object.assign(document.createElement('template'), { innerHTML: html });
  const element = content.querySelector('[scene]');
  if (element) {
    const mode = element.localName === 'carom-simulation' ? 'simulation' : 'sweep';
    const option = (name: string): string => element.getAttribute(name) ?? '';
    const query = new URLSearchParams({ mode, show: option('show'), step: option('step') });
    return { scene: parseScene(option('scene')), look: readLook(query.toString()) };
  }
  const address = content.querySelector('iframe')?.getAttribute('src');
  if (address) return fromLink(address);
  throw new Error('This markup holds no Carom figure');
}

/** The scene in some text: JSON as people paste it, a share link, or exported HTML. */
export function readScene(text: string): Opened {
  const start = text.trimStart();
  if (LINK.test(start)) return fromLink(start);
  const isHtml = start.startsWith('<') && text.length <= SCENE_LIMITS.textLength;
  return isHtml ? fromHtml(start) : { scene: parseScene(text) };
}

/** A file's text. Windows tools often write UTF-16, which starts with a mark that says so. */
export async function textOf(file: File): Promise<string> {
  const limit = SCENE_LIMITS.textLength;
  if (file.size > limit) throw new Error(`It has ${file.size} bytes, but the limit is ${limit}`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error('It is not text in UTF-8. Choose a scene saved as JSON, in that encoding');
  }
}
