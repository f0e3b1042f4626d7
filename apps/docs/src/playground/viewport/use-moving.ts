import type { Move } from '../kinds/facts.ts';
import type { Place } from '../scene/items.ts';
import { withMove } from '../scene/moving.ts';
import { useEditor } from '../state/context.ts';
import { sceneToEdit } from '../state/editor.ts';
import type { InputRef } from './input.ts';

export interface MovingProps {
  readonly input: InputRef;
  readonly places: readonly Place[];
  readonly label: string;
}

/** Offers a move of some items, from where they were when the gesture began. */
export function useMoving(places: readonly Place[]): {
  offer: (move: Partial<Move>) => void;
  commit: () => void;
} {
  const [editor, dispatch] = useEditor();
  return {
    offer: (move) =>
      dispatch({
        type: 'set',
        draft: { scene: withMove(sceneToEdit(editor), places, move), move },
      }),
    commit: () => dispatch({ type: 'commit' }),
  };
}
