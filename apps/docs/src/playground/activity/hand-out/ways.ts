import {
  encodeActivity,
  toMoodleXml,
  toOfflinePage,
  toScorm,
  toWorksheets,
  type Activity,
} from '@carom/activity';
import { fileName } from '../../export/download.ts';
import { fetchScript, siteAddress } from '../../export/site.ts';

export const WAYS = ['scorm', 'moodle', 'link', 'iframe', 'script', 'offline', 'paper'] as const;
export type Way = (typeof WAYS)[number];

const SCRIPT = '/carom-activity.js';
// An iframe on a page with no scripts cannot grow, so a longer activity scrolls inside it.
const HEIGHT = 800;

const quoted = (text: string): string =>
  text.replace(/[&<>"\r\n]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const studentLink = (activity: Activity, locale: string): string =>
  `${siteAddress('/activity.html')}?lang=${locale}#${encodeActivity(activity)}`;

/** The text to copy, for a way that is no file. */
export function snippetFor(way: Way, activity: Activity, locale: string): string | null {
  if (way === 'link') return studentLink(activity, locale);
  if (way === 'iframe') {
    // Its own origin lets it keep the student's answers.
    return `<iframe src="${studentLink(activity, locale)}"\n  title="${quoted(activity.title || 'Carom')}"\n  width="760" height="${HEIGHT}" style="border: 0; max-width: 100%"\n  sandbox="allow-scripts allow-same-origin allow-downloads"></iframe>`;
  }
  if (way !== 'script') return null;
  return `<div>\n<script src="${quoted(siteAddress(SCRIPT))}"></script>\n<carom-activity lang="${locale}" activity="${encodeActivity(activity)}"></carom-activity>\n</div>`;
}

/** `count` is of variants or of sheets. */
export async function fileFor(
  way: Way,
  activity: Activity,
  locale: string,
  count: number | undefined,
): Promise<File> {
  const file = (content: string | Uint8Array, extension: string, type: string): File =>
    new File([content as BlobPart], fileName(activity.title || 'activity', extension), { type });
  if (way === 'moodle')
    return file(toMoodleXml(activity, { locale, variants: count }), 'xml', 'application/xml');
  if (way === 'paper')
    return file(toWorksheets(activity, { locale, copies: count }), 'sheets.html', 'text/html');
  const script = await fetchScript(new AbortController().signal, SCRIPT);
  return way === 'scorm'
    ? file(toScorm(activity, { script, locale }), 'zip', 'application/zip')
    : file(toOfflinePage(activity, { script, locale }), 'html', 'text/html');
}
