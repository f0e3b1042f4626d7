import { packScorm } from '@carom/activity';
import { useState, type ReactElement } from 'react';
import type { LessonOutline } from '../../config/course.ts';
import '../class/class.css';
import { OUTLINE } from '../course/outline.ts';
import { lessonScript, PARTS_FILE, type LessonParts } from '../packed-lesson/parts.ts';
import { useLanguage, useWords } from '../parts/language.ts';
import { download, fileName } from '../playground/export/download.ts';
import { fetchScript } from '../playground/export/site.ts';
import { WORDS } from './words.ts';

const SCRIPT = 'lesson.js';

async function pack(
  { name, number, title: titles }: LessonOutline,
  language: string,
): Promise<void> {
  const title = `${number}. ${titles[language] ?? name}`;
  const page = `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</title>
<body data-lesson="${name}">
<script src="${SCRIPT}"></script>
</html>
`;
  const parts = await fetchScript(new AbortController().signal, `/${PARTS_FILE}`);
  const script = lessonScript(JSON.parse(parts) as LessonParts, language, name);
  const zip = packScorm(title, { 'index.html': page, [SCRIPT]: script });
  download(new Blob([zip as BlobPart], { type: 'application/zip' }), fileName(title, 'zip'));
}

/** Any lesson as a SCORM zip, in the page's language. */
export function PackLesson(): ReactElement {
  const words = useWords(WORDS);
  const language = useLanguage();
  const [place, setPlace] = useState(0);
  const [state, setState] = useState<'idle' | 'busy' | 'failed'>('idle');
  const start = (): void => {
    if (state === 'busy') return;
    setState('busy');
    pack(OUTLINE[place] as LessonOutline, language).then(
      () => setState('idle'),
      () => setState('failed'),
    );
  };
  return (
    <div className="class rp-not-doc">
      <div className="class-buttons">
        <select
          aria-label={words.lesson}
          value={place}
          onChange={({ target }) => setPlace(Number(target.value))}
        >
          {OUTLINE.map(({ name, number, title }, at) => (
            <option key={name} value={at}>{`${number}. ${title[language]}`}</option>
          ))}
        </select>
        <button type="button" onClick={start}>
          {state === 'busy' ? words.packing : words.pack}
        </button>
      </div>
      {state === 'failed' && (
        <div className="class-refused" role="alert">
          {words.unpacked}
        </div>
      )}
    </div>
  );
}
