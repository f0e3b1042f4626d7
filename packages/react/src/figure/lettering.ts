import { layOutLabels, type Lettering } from '../drawing/labels.ts';
import { placeHandles } from '../handles/place.ts';
import type { Picture } from '../picture/context.ts';

/** Gives a picture's labels in their places. They are laid out again only after a change. */
export function letteringOf({
  glyphs,
  handles,
  view,
}: Pick<Picture, 'glyphs' | 'handles' | 'view'>): () => Lettering {
  let last: { version: number; lettering: Lettering } | undefined;
  return () => {
    const version = glyphs.version() + handles.version();
    if (last?.version !== version) {
      const taken = placeHandles(handles.items(), view).map(({ shown }) => shown);
      last = { version, lettering: layOutLabels(glyphs.items(), view, taken) };
    }
    return last.lettering;
  };
}
