import { Check, Copy } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { routeIn } from '../../../config/course.ts';
import { formatScene } from '../scene/format.ts';
import { linkOf, LONGEST_LINK } from '../scene/link.ts';
import { playgroundQuery } from '../share/settings.ts';
import { Choices } from '../ui/Choices.tsx';
import { Tool } from '../ui/Tool.tsx';
import { useText } from '../words.ts';
import { WORDS } from './words.ts';
import type { SharedFigure } from './figure.ts';
import { iframeSnippet, scriptSnippet } from './html.ts';
import { reactCode } from './react-code.ts';
import { siteAddress } from './site.ts';

const WRITERS = {
  link: ({ scene, look, language }: SharedFigure): string =>
    `${siteAddress(routeIn(language, '/playground.html'))}${playgroundQuery(look)}#${linkOf(scene)}`,
  iframe: (figure: SharedFigure, untitled: string): string =>
    iframeSnippet(figure, siteAddress('/embed.html'), untitled),
  script: (figure: SharedFigure): string => scriptSnippet(figure, siteAddress('/carom.js')),
  react: reactCode,
  json: ({ scene }: SharedFigure): string => formatScene(scene),
};
const LOCAL_HOST = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** The exports that are text to copy. */
export function Snippets({ figure }: { readonly figure: SharedFigure }): ReactElement {
  const text = useWords(WORDS);
  const { tooLongForLink } = useText();
  const [format, setFormat] = useState<keyof typeof WRITERS>('link');
  const [copy, setCopy] = useState<{ of: string; done: boolean } | null>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  if (linkOf(figure.scene).length > LONGEST_LINK)
    return <p className="pg-note">{tooLongForLink}</p>;

  const snippet = WRITERS[format](figure, text.untitled);
  const copied = copy?.of === snippet ? copy.done : null;
  const onCopy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(snippet);
      setCopy({ of: snippet, done: true });
    } catch {
      // A page served over plain HTTP has no clipboard.
      box.current?.select();
      setCopy({ of: snippet, done: false });
    }
  };
  const isPrivate = LOCAL_HOST.test(location.hostname) && format !== 'react' && format !== 'json';

  return (
    <section>
      <Choices
        label={text.format}
        values={['link', 'iframe', 'script', 'react', 'json']}
        names={text.formats}
        value={format}
        onChange={setFormat}
      />
      <p className="pg-note">{text.formatHints[format]}</p>
      <textarea
        ref={box}
        className="pg-code"
        aria-label={text.snippet}
        readOnly
        rows={6}
        value={snippet}
      />
      <div className="pg-buttons">
        <Tool
          label={text.copy}
          caption={text.copy}
          icon={copied ? <Check /> : <Copy />}
          primary
          onClick={() => void onCopy()}
        />
        <span className="pg-note" aria-live="polite">
          {copied !== null && (copied ? text.copied : text.copyByHand)}
        </span>
      </div>
      {isPrivate && <p className="pg-note">{text.localOnly}</p>}
    </section>
  );
}
