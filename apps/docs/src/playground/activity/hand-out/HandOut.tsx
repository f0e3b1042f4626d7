import {
  ACTIVITY_DEFAULTS,
  ACTIVITY_LIMITS as LIMITS,
  encodeActivity,
  leftOutOfMoodle,
  type Activity,
} from '@carom/activity';
import { attempt } from '@carom/react';
import { Copy, Download } from 'lucide-react';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { useRoute } from '../../../parts/language.ts';
import { download } from '../../export/download.ts';
import { siteAddress } from '../../export/site.ts';
import { Choices } from '../../ui/Choices.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { Tool } from '../../ui/Tool.tsx';
import { problemOf } from '../draft/questions.ts';
import { NumberField, wholeFrom } from '../editor/fields.tsx';
import { problemText } from '../problem.ts';
import { useActivityText } from '../words.ts';
import { fileFor, snippetFor, studentLink, WAYS, type Way } from './ways.ts';

function Snippet({ text }: { readonly text: string }): ReactElement {
  const { words } = useActivityText();
  const [isCopied, setCopied] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const copy = async (): Promise<void> => {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // A page on plain HTTP has no clipboard. The text is selected, ready for the keys.
    }
  };
  const label = isCopied ? words.copied : words.copy;
  return (
    <>
      <textarea
        ref={box}
        className="pg-code"
        rows={5}
        readOnly
        aria-label={words.handOut}
        value={text}
      />
      <div>
        <Tool label={label} caption={label} icon={<Copy />} primary onClick={() => void copy()} />
      </div>
    </>
  );
}

function FileWay({
  way,
  activity,
}: {
  readonly way: Way;
  readonly activity: Activity;
}): ReactElement {
  const { words, locale } = useActivityText();
  const { questions } = activity;
  const leftOut = way === 'moodle' ? leftOutOfMoodle(activity) : [];
  const carried = questions.length - leftOut.length;
  const most = Math.min(LIMITS.variants, Math.floor(LIMITS.pictures / Math.max(1, carried)));
  const [count, setCount] = useState<number | undefined>(ACTIVITY_DEFAULTS.variants);
  const [state, setState] = useState<{ isBusy?: boolean; error?: unknown }>({});
  const make = (): void => {
    setState({ isBusy: true });
    // After a paint, so that the button shows that it is at work.
    setTimeout(() => {
      fileFor(way, activity, locale, count)
        .then((file) => download(file, file.name))
        .then(
          () => setState({}),
          (error: unknown) => setState({ error }),
        );
    }, 30);
  };
  const label = state.isBusy ? words.working : words.download;
  return (
    <>
      {leftOut.length > 0 && (
        <p className="pg-problem">
          {words.leftOut(
            leftOut.map((id) => questions.findIndex((one) => one.id === id) + 1).join(', '),
          )}
        </p>
      )}
      <div className="act-fields">
        {(way === 'moodle' || way === 'paper') && (
          <NumberField
            label={`${way === 'moodle' ? words.variants : words.copies} (1–${most})`}
            value={count}
            accepts={wholeFrom(1, most)}
            onChange={setCount}
          />
        )}
        <Tool
          label={label}
          caption={label}
          icon={<Download />}
          primary
          onClick={carried > 0 && !state.isBusy ? make : null}
        />
      </div>
      {state.error !== undefined && (
        <p className="pg-error" role="alert">
          <ErrorText error={state.error} />
        </p>
      )}
    </>
  );
}

/** The ways to give an activity to a class. */
export function HandOut({ activity }: { readonly activity: Activity }): ReactElement {
  const text = useActivityText();
  const { words, locale } = text;
  const route = useRoute();
  const [way, setWay] = useState<Way>('scorm');
  const { value: link, error } = useMemo(() => attempt(() => encodeActivity(activity)), [activity]);
  const faulty = activity.questions.flatMap((one, place) => (problemOf(one) ? [place + 1] : []));
  if (faulty.length > 0 || error)
    return (
      <p className="pg-problem act-hand" role="alert">
        {error && faulty.length === 0
          ? problemText(error, text)
          : words.mendFirst(faulty.join(', '))}
      </p>
    );
  const snippet = snippetFor(way, activity, locale);
  return (
    <div className="act-hand">
      <Choices label={words.way} values={WAYS} names={words.ways} value={way} onChange={setWay} />
      <p>{words.about[way]}</p>
      {snippet ? (
        <Snippet key={way} text={snippet} />
      ) : (
        <FileWay key={way} {...{ way, activity }} />
      )}
      <p className="act-links">
        <a href={studentLink(activity, locale)} target="_blank" rel="noreferrer">
          {words.tryIt}
        </a>
        <a href={`${siteAddress(route('/class.html'))}#${link}`} target="_blank" rel="noreferrer">
          {words.mark}
        </a>
      </p>
      <p className="pg-note">{words.honest}</p>
    </div>
  );
}
