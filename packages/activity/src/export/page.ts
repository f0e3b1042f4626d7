import { parseField } from '@carom/core';
import { escaped } from '../describe/markup.ts';
import { encodeActivity, parseActivity } from '../draw/activity.ts';
import type { Activity } from '../format/types.ts';
import { wordsIn, type Language } from '../words/index.ts';

/** The options of an export that runs by itself. */
export interface PageOptions extends Language {
  /** The text of carom-activity.js. */
  readonly script: string;
}

export function checkScript(options: PageOptions | undefined): void {
  parseField({ type: 'text', format: 'id', maxLength: Infinity }, options?.script, 'script');
}

export const pageOf = (
  title: string,
  language: Language,
  body: string,
  scheme = 'light dark',
): string => `<!doctype html>
<html lang="${escaped(wordsIn(language).locale)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${scheme}">
<link rel="icon" href="data:,">
<title>${escaped(title || 'Carom')}</title>
${body}
</html>
`;

export const elementOf = (activity: Activity, attributes = ''): string =>
  `<main style="max-width: 760px; margin: 16px auto"><carom-activity${attributes} activity="${encodeActivity(activity)}"></carom-activity></main>`;

/** One HTML file that works with no network. @throws CaromError for a bad activity. */
export function toOfflinePage(input: Activity, options: PageOptions): string {
  checkScript(options);
  const activity = parseActivity(input);
  // These would end the element early or late. In a script they occur only where \x3C means "<".
  const inline = options.script.replace(/<(?=\/script|!--)/gi, '\\x3C');
  return pageOf(activity.title, options, `${elementOf(activity)}\n<script>${inline}</script>`);
}
