import { reopenActivity } from '@carom/activity';
import { FilePlus, FolderOpen, Redo2, Save, Send, Undo2 } from 'lucide-react';
import { useCallback, useEffect, useRef, useState, type Dispatch, type ReactElement } from 'react';
import { download, fileName } from '../export/download.ts';
import { isTakenOver } from '../state/use-shortcuts.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Tool } from '../ui/Tool.tsx';
import { bytesOf } from './address.ts';
import { BLANK, type Action, type Drafts } from './draft/draft.ts';
import { HandOut } from './hand-out/HandOut.tsx';
import { useActivityText } from './words.ts';

interface ActivityBarProps {
  readonly drafts: Drafts;
  readonly dispatch: Dispatch<Action>;
  readonly onError: (error: Error | null) => void;
}

// Room for a Moodle file at its limit of pictures.
const LARGEST_FILE = 200_000_000;

/** Undo, files and the way out. It also opens what is dropped or pasted on the page. */
export function ActivityBar({ drafts, dispatch, onError }: ActivityBarProps): ReactElement {
  const { words } = useActivityText();
  const { activity } = drafts.present;
  const picker = useRef<HTMLInputElement>(null);
  const [isHandingOut, setHandingOut] = useState(false);
  const open = useCallback(
    async (given: File | string | undefined): Promise<void> => {
      if (!given) return;
      try {
        if (typeof given !== 'string' && given.size > LARGEST_FILE) throw new Error(words.tooLarge);
        dispatch({
          type: 'open',
          activity: reopenActivity(typeof given === 'string' ? given : await bytesOf(given)),
        });
        onError(null);
      } catch (error) {
        onError(error as Error);
      }
    },
    [dispatch, onError, words],
  );
  useEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      if (!data || (!data.types.includes('Files') && isTakenOver(event.target))) return;
      event.preventDefault();
      if (event.type !== 'dragover') void open(data.files[0] ?? data.getData('text/plain'));
    };
    const done = new AbortController();
    document.addEventListener('paste', (event) => take(event, event.clipboardData), done);
    for (const type of ['drop', 'dragover'] as const)
      document.addEventListener(type, (event) => take(event, event.dataTransfer), done);
    return () => done.abort();
  }, [open]);

  const ifAny = (command: () => void): (() => void) | null =>
    activity.questions.length > 0 ? command : null;
  const save = (): void =>
    download(
      new Blob([JSON.stringify(activity, null, 2)], { type: 'application/json' }),
      fileName(activity.title || 'activity', 'json'),
    );
  return (
    <div className="pg-buttons">
      <Tool
        label={words.undo}
        icon={<Undo2 />}
        onClick={drafts.past.length > 0 ? () => dispatch({ type: 'undo' }) : null}
      />
      <Tool
        label={words.redo}
        icon={<Redo2 />}
        onClick={drafts.future.length > 0 ? () => dispatch({ type: 'redo' }) : null}
      />
      <Tool
        label={words.blank}
        caption={words.blank}
        icon={<FilePlus />}
        onClick={ifAny(() => dispatch({ type: 'open', activity: BLANK }))}
      />
      <Tool
        label={words.open}
        caption={words.open}
        icon={<FolderOpen />}
        onClick={() => picker.current?.click()}
      />
      <Tool label={words.save} caption={words.save} icon={<Save />} onClick={ifAny(save)} />
      <Tool
        label={words.handOut}
        caption={words.handOut}
        icon={<Send />}
        primary
        onClick={ifAny(() => setHandingOut(true))}
      />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          void open(target.files?.[0]);
          target.value = '';
        }}
      />
      {isHandingOut && (
        <Dialog title={words.handOut} onClose={() => setHandingOut(false)}>
          {() => <HandOut activity={activity} />}
        </Dialog>
      )}
    </div>
  );
}
