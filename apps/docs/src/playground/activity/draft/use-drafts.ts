import { encodeActivity, readActivity } from '@carom/activity';
import { attempt } from '@carom/react';
import { useEffect, useReducer, useRef, useState, type Dispatch } from 'react';
import { BARE, goTo, isAddressOfDraft } from '../address.ts';
import { presentScene } from '../present-scene.ts';
import { sameScene } from '../../scene/link.ts';
import { isTakenOver } from '../../state/use-shortcuts.ts';
import type { Text } from '../words.ts';
import { reduce, replacing, type Action, type Drafts } from './draft.ts';
import { onScene } from './questions.ts';
import { keep, load, store } from './storage.ts';

// Safari allows 100 changes of address in 30 seconds, which fast typing would pass.
const PAUSE_MS = 400;

/** A value once it has stopped changing, for work that is too slow for every key. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

/** What this tab had, under the address's activity if that is another, or with a lent scene taken back. */
function opening(text: Text): { drafts: Drafts; error: Error | null } {
  const { fragment, lent, ...drafts } = load();
  const link = attempt(() => `#${encodeActivity(drafts.present.activity)}`).value;
  const isOwn = [BARE, link].includes(location.hash) || (!!fragment && isAddressOfDraft());
  if (!isOwn) {
    const { value: activity, error } = attempt(() => readActivity(location.hash));
    return { drafts: activity ? reduce(drafts, { type: 'open', activity }) : drafts, error };
  }
  const { activity } = drafts.present;
  const place = activity.questions.findIndex(({ id }) => id === lent);
  const [question, scene] = [activity.questions[place], presentScene()];
  if (!question || sameScene(question.scene, scene)) return { drafts, error: null };
  return {
    drafts: reduce(drafts, replacing(activity, place, onScene(question, scene, text))),
    error: null,
  };
}

/** The work in hand, kept in step with the address and storage. Its error is of what failed to open. */
export function useDrafts(
  text: Text,
): [Drafts, Dispatch<Action>, Error | null, (error: Error | null) => void] {
  const [first] = useState(() => opening(text));
  const [drafts, dispatch] = useReducer(reduce, first.drafts);
  const [error, setError] = useState(first.error);
  const fragment = useRef(location.hash);
  const activity = useSettled(drafts.present.activity);

  useEffect(() => keep({ ...drafts, fragment: fragment.current }), [drafts]);
  useEffect(() => {
    // A damaged link stays in the address, so that it can be mended.
    if (first.error && activity === first.drafts.present.activity) return;
    const link = attempt(() => encodeActivity(activity)).value;
    fragment.current = link ? `#${link}` : BARE;
    keep({ ...load(), fragment: fragment.current });
    goTo(fragment.current, true);
    store();
  }, [activity, first]);

  useEffect(() => {
    const done = new AbortController();
    const follow = (): void => {
      if (!/^#a\d/.test(location.hash) || location.hash === fragment.current) return;
      const opened = attempt(() => readActivity(location.hash));
      setError(opened.error);
      if (opened.value) dispatch({ type: 'open', activity: opened.value });
    };
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (
        !(event.ctrlKey || event.metaKey) ||
        !['z', 'y'].includes(key) ||
        isTakenOver(event.target)
      )
        return;
      event.preventDefault();
      dispatch({ type: key === 'z' && !event.shiftKey ? 'undo' : 'redo' });
    };
    window.addEventListener('hashchange', follow, done);
    window.addEventListener('pagehide', store, done);
    document.addEventListener('visibilitychange', store, done);
    document.addEventListener('keydown', onKey, done);
    return () => {
      done.abort();
      store();
    };
  }, []);
  return [drafts, dispatch, error, setError];
}
