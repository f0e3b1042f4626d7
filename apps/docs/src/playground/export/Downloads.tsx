import { readNumber, runToCsv } from '@carom/react';
import { Download } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { Refusal } from '../files/refusal.ts';
import { formatScene } from '../scene/format.ts';
import { countItems } from '../scene/items.ts';
import { ErrorText } from '../ui/ErrorText.tsx';
import { Tool } from '../ui/Tool.tsx';
import { WORDS } from './words.ts';
import { download, fileName } from './download.ts';
import type { SharedFigure } from './figure.ts';
import { offlinePage } from './html.ts';
import { pngOf, svgOf } from './pictures.ts';
import { shownLab } from './shown-lab.ts';
import { fetchScript } from './site.ts';

type Extension = (typeof EXTENSIONS)[number];

interface Made {
  readonly content: Blob;
  readonly remark?: string;
}

const EXTENSIONS = ['html', 'json', 'svg', 'png', 'csv'] as const;
const SCRIPT_PARTS = ['/carom-lab.js', '/carom-gif.js', '/carom-video.js'];
const MOST_SECONDS = 3600;
const MOST_PICTURED = 10_000;

function file(text: string, type: string): Made {
  return { content: new Blob([text], { type }) };
}

/** The exports that are files. */
export function Downloads({ figure }: { readonly figure: SharedFigure }): ReactElement {
  const text = useWords(WORDS);
  const { scene, look, language } = figure;
  const [seconds, setSeconds] = useState('10');
  const [outcome, setOutcome] = useState<{ news?: string; error?: unknown }>({});
  const job = useRef<AbortController | null>(null);
  useEffect(() => () => job.current?.abort(), []);

  const svg = async (): Promise<string> => {
    const count = countItems(scene);
    if (count > MOST_PICTURED)
      throw new Refusal((words) => words.tooLargeToPicture(count, MOST_PICTURED));
    const lab = await shownLab.current?.exports();
    if (lab) return (await lab.pictureSvg()).content.text();
    return svgOf(scene, look, {
      locale: language,
      theme: look.theme === 'dark' ? 'dark' : 'light',
    });
  };
  const scriptsFor = (signal: AbortSignal): Promise<string[]> =>
    Promise.all(
      [...(look.mode === 'simulation' ? SCRIPT_PARTS : []), '/carom.js'].map((path) =>
        fetchScript(signal, path),
      ),
    );
  const makers: Record<Extension, (signal: AbortSignal) => Made | Promise<Made>> = {
    html: async (signal) =>
      file(offlinePage(figure, await scriptsFor(signal), text.untitled), 'text/html'),
    json: () => file(`${formatScene(scene)}\n`, 'application/json'),
    svg: async () => file(await svg(), 'image/svg+xml'),
    png: async () => ({ content: await pngOf(await svg()) }),
    csv: async (signal) => {
      const length = readNumber(seconds, { unit: 's' }).value ?? NaN;
      if (!(length > 0 && length <= MOST_SECONDS))
        throw new Refusal((words) => words.badSeconds(seconds, MOST_SECONDS));
      const frameRate = look.mode === 'simulation' && look.naive ? look.frameRate : undefined;
      return runToCsv(scene, 'impacts', { seconds: length, signal, frameRate, locale: language });
    },
  };
  const save = async (extension: Extension): Promise<void> => {
    job.current?.abort();
    const { signal } = (job.current = new AbortController());
    setOutcome({ news: text.working });
    try {
      const { content, remark = '' } = await makers[extension](signal);
      const name = fileName(scene.title, extension);
      download(content, name);
      setOutcome({ news: `${text.saved(name)} ${remark}` });
    } catch (error) {
      if (!signal.aborted) setOutcome({ error });
    }
  };

  return (
    <section>
      <h3>{text.download}</h3>
      <div className="pg-buttons">
        {EXTENSIONS.map((extension) => (
          <Tool
            key={extension}
            label={text.files[extension]}
            caption={text.files[extension]}
            icon={<Download />}
            onClick={() => void save(extension)}
          />
        ))}
      </div>
      <label className="pg-inline">
        {text.seconds}
        <span className="pg-box">
          <input
            inputMode="decimal"
            size={5}
            value={seconds}
            onChange={({ target }) => setSeconds(target.value)}
          />
        </span>
      </label>
      <p className="pg-note" aria-live="polite">
        {outcome.news}
      </p>
      {outcome.error !== undefined && (
        <p className="pg-error" role="alert">
          <ErrorText error={outcome.error} />
        </p>
      )}
    </section>
  );
}
