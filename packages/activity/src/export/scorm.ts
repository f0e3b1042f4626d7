import { strToU8, zipSync } from 'fflate';
import { escaped } from '../describe/markup.ts';
import { parseActivity } from '../draw/activity.ts';
import { hash } from '../format/hash.ts';
import type { Activity } from '../format/types.ts';
import { checkScript, elementOf, pageOf, type PageOptions } from './page.ts';

export const START_PAGE = 'index.html';
const SCRIPT = 'carom-activity.js';
const LONGEST_TITLE = 200;

// It gives no mastery score: a platform would then fail a student who only paused halfway.
function manifestOf(name: string, files: readonly string[]): string {
  const title = escaped(
    Array.from(name.trim() || 'Carom')
      .slice(0, LONGEST_TITLE)
      .join(''),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="carom-${hash(name).toString(36)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="item" identifierref="page" isvisible="true"><title>${title}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${START_PAGE}">
      ${files.map((file) => `<file href="${escaped(file)}"/>`).join('')}
    </resource>
  </resources>
</manifest>
`;
}

/** Any page as a SCORM 1.2 zip. `files` holds texts by name, and `index.html` is the one that opens. */
export function packScorm(title: string, files: Readonly<Record<string, string>>): Uint8Array {
  const all = { 'imsmanifest.xml': manifestOf(title, Object.keys(files)), ...files };
  const entries = Object.entries(all).map(([name, text]) => [name, strToU8(text)] as const);
  // A fixed date makes the same activity the same bytes.
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2000, 0, 1) });
}

/** A SCORM 1.2 zip that makes no outside request. @throws CaromError for a bad activity. */
export function toScorm(input: Activity, options: PageOptions): Uint8Array {
  checkScript(options);
  const activity = parseActivity(input);
  const body = `${elementOf(activity, ' scorm')}\n<script src="${SCRIPT}"></script>`;
  return packScorm(activity.title, {
    [START_PAGE]: pageOf(activity.title, options, body, 'light'),
    [SCRIPT]: options.script,
  });
}
