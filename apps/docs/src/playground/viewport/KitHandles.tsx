import type { Scene } from '@carom/core';
import { SceneHandles, WorldHandles, type WorldState } from '@carom/react';
import type { ReactElement } from 'react';
import { isAmong, placeOf } from '../scene/items.ts';
import { useEditor } from '../state/context.ts';
import { sceneInHand } from '../state/editor.ts';
import { snappingOf, type InputRef } from './input.ts';
import { hasHandles, unlockedPaths } from './on-show.ts';
import { snapField } from './snap.ts';

const FEW_WALLS = 3;

interface KitHandlesProps {
  readonly input: InputRef;
  readonly world: WorldState | undefined;
}

/** The handles that readers get too, on balls and obstacles. In a run, a ball's arrow has a scale of its own. */
export function KitHandles({ input, world }: KitHandlesProps): ReactElement | null {
  const [editor, dispatch] = useEditor();
  const { selection } = editor;
  const scene = sceneInHand(editor);
  // While several items are carried, their own handles would only cost time.
  if (editor.draft?.move && selection.length > 1) return null;
  const picked = selection[0]?.list === 'balls' ? selection[0].index : 0;
  const change = (next: Scene): void => {
    const how = snappingOf(input.current, editor);
    const snapped = how ? snapField(scene, next, input.current.handle, how) : next;
    dispatch({ type: 'set', draft: { scene: snapped } });
  };
  const commit = (): void => dispatch({ type: 'commit' });
  // The ends of walls that meet would be a clutter of handles.
  const adjust = (path: string): { quiet?: true } => {
    const place = placeOf(path);
    const isQuiet =
      place?.list === 'obstacles' &&
      scene.obstacles.length > FEW_WALLS &&
      !isAmong(selection.slice(0, 1), place);
    return isQuiet ? { quiet: true } : {};
  };
  const unlocked = unlockedPaths(scene, selection).filter(
    (path) => !world || !path.startsWith('balls'),
  );
  return (
    <>
      {world && (
        <WorldHandles
          world={{ ...world, start: editor.scene, still: scene }}
          locked
          unlocked={[hasHandles(scene, 'balls') ? 'balls' : `balls.${picked}`]}
          picked={picked}
          onChange={change}
          onCommit={commit}
        />
      )}
      <SceneHandles
        state={{ scene, change, commit }}
        locked
        unlocked={unlocked}
        adjust={hasHandles(scene, 'obstacles') ? adjust : undefined}
      />
    </>
  );
}
