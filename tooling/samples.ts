import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** A block of code in a page of the manual. */
export interface Sample {
  /** The heading that it is under. */
  readonly section: string;
  readonly language: string;
  /** The file that the reader is to put it in. */
  readonly title: string | undefined;
  readonly code: string;
}

const HEADING_OR_BLOCK = /^#+ (.+)$|^```(\w+)(?: title="(.+)")?\n([^]*?)^```$/gm;

/** A page's samples, so that tests run the very text that readers copy. */
export function samplesOf(page: string, section?: string): Sample[] {
  const text = readFileSync(resolve(import.meta.dirname, '..', page), 'utf8');
  const samples: Sample[] = [];
  let under = '';
  for (const [, heading, language = '', title, code = ''] of text.matchAll(HEADING_OR_BLOCK)) {
    if (heading) under = heading;
    else if (!section || section === under) samples.push({ section: under, language, title, code });
  }
  if (samples.length === 0) throw new Error(`${page} has no sample under "${section ?? '*'}"`);
  return samples;
}
