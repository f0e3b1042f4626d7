import type { Scene } from '@carom/core';
import { useEffect, useMemo, useState } from 'react';
import { allItems, countItems } from '../scene/items.ts';
import { weightOf } from '../scene/measures.ts';
import type { Editor } from '../state/editor.ts';
import { startAfter } from '../state/history.ts';
import type { InputRef } from './input.ts';

/** A heavier scene is not worked out again on each move of a drag: only the selection's glow moves. */
const MOST_LIVE = 120;
/** Longer than the gap between the presses of a key that is tapped. */
const KEYS_PAUSE_MS = 300;

function useIsHeavy(scene: Scene): boolean {
  return useMemo(() => weightOf(allItems(scene)) > MOST_LIVE, [scene]);
}

/** The scene as last saved. In a heavy one, an edit of the selection is taken up once the edits pause. */
export function useSettledScene(editor: Editor, input: InputRef): Scene {
  const { scene, selection, draft, run } = editor;
  const [shown, show] = useState({ scene, selection });
  const isHeavy = useIsHeavy(shown.scene);
  // The glow and the handles show the edit meanwhile. A slider reads its value from the run.
  const mayWait =
    isHeavy &&
    countItems(scene) === countItems(shown.scene) &&
    selection.length > 0 &&
    selection === shown.selection &&
    run !== 'slider';
  if (!mayWait && (scene !== shown.scene || selection !== shown.selection))
    show({ scene, selection });
  useEffect(() => {
    if (draft || scene === shown.scene) return undefined;
    const wait = input.current.by === 'pointer' ? 0 : KEYS_PAUSE_MS;
    const timer = setTimeout(() => show({ scene, selection }), wait);
    return () => clearTimeout(timer);
  }, [scene, selection, draft, shown, input]);
  return shown.scene;
}

/** What the figure works out: that scene, or in a light one the drag under way. */
export function useSceneToShow({ draft, moment }: Editor, settled: Scene): Scene {
  const live = useIsHeavy(settled) ? undefined : draft?.scene;
  return useMemo(
    () => (live ? startAfter(live, settled, moment) : settled),
    [live, settled, moment],
  );
}
