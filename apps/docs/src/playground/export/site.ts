import { withBase } from '@rspress/core/runtime';

/** The whole address of one of this site's files. */
export function siteAddress(path: string): string {
  return new URL(withBase(path), location.href).href;
}

export async function fetchScript(signal: AbortSignal): Promise<string> {
  const address = siteAddress('/carom.js');
  const response = await fetch(address, { signal });
  if (!response.ok) throw new Error(`${address} answered with status ${response.status}`);
  // Some hosts answer for a missing file with their home page.
  const script = await response.text();
  if (script.trimStart().startsWith('<')) throw new Error(`${address} is a page, not a script`);
  return script;
}
