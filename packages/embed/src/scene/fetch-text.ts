import { SCENE_LIMITS } from '@carom/core';

/** Why a scene's file did not arrive. */
export type LoadFault = 'address' | 'disk' | 'network' | 'status' | 'page' | 'size' | 'encoding';

export class LoadError extends Error {
  readonly fault: LoadFault;

  constructor(fault: LoadFault, message: string) {
    super(message);
    this.fault = fault;
  }
}

const MOST_BYTES = SCENE_LIMITS.textLength;
const LONGEST_NAME = 200;

/** An attribute as an error message shows it. */
export function describeSource(src: string): string {
  return `src="${src.length > LONGEST_NAME ? `${src.slice(0, LONGEST_NAME)}…` : src}"`;
}

// Notepad and PowerShell can save UTF-16, and mark it in the first two bytes.
function decode(bytes: Uint8Array, name: string): string {
  const mark = `${bytes[0]} ${bytes[1]}`;
  const encoding = mark === '255 254' ? 'utf-16le' : mark === '254 255' ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new LoadError('encoding', name);
  }
}

async function readBody(response: Response, name: string): Promise<string> {
  const reader = response.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const promised = Number(response.headers.get('content-length'));
  for (let size = 0; reader;) {
    if (Math.max(size, promised) > MOST_BYTES) {
      await reader.cancel();
      throw new LoadError('size', `${name} has more than the limit of ${MOST_BYTES} bytes`);
    }
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  return decode(new Uint8Array(await new Blob(chunks).arrayBuffer()), name);
}

function resolve(src: string, base: string): URL {
  try {
    if (src.trim() !== '') return new URL(src, base);
  } catch {
    // Reported below, as an empty address is.
  }
  throw new LoadError('address', describeSource(src));
}

/** The text of the file at `src`. This is the only request that the script ever makes. */
export async function fetchText(src: string, base: string, signal: AbortSignal): Promise<string> {
  const url = resolve(src, base);
  const name = describeSource(src);
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) {
      throw new LoadError('status', `${name}: ${response.status} ${response.statusText}`.trim());
    }
    const text = await readBody(response, name);
    if (text.trimStart().startsWith('<')) throw new LoadError('page', name);
    return text;
  } catch (error) {
    if (error instanceof LoadError) throw error;
    // A browser does not tell a script which of its rules stopped a request.
    throw new LoadError(url.protocol === 'file:' ? 'disk' : 'network', name);
  }
}
