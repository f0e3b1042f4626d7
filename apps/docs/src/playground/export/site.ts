import { withBase } from '@rspress/core/runtime';
import { Refusal } from '../files/refusal.ts';

/** The whole address of one of this site's files. */
export function siteAddress(path: string): string {
  return new URL(withBase(path), location.href).href;
}

export async function fetchScript(
  signal: AbortSignal,
  path: string = '/carom.js',
): Promise<string> {
  const address = siteAddress(path);
  const response = await fetch(address, { signal }).catch(() => null);
  const script = response?.ok ? await response.text() : '';
  // Some hosts answer for a missing file with their home page.
  if (/^\s*(<|$)/.test(script)) throw new Refusal((words) => words.noScript(address));
  return script;
}
