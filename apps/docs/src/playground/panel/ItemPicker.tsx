import { useMemo, type ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { allPlaces, countItems, itemsIn, LISTS, pathOf, placeOf } from '../scene/items.ts';
import { useEditor } from '../state/context.ts';
import { sceneToEdit } from '../state/editor.ts';
import { nameOf, useText } from '../words.ts';
import { WORDS } from './words.ts';

// Of a longer list, the part around the selection is offered, so the keys still reach every item.
const MOST_LISTED = 400;

export function ItemPicker(): ReactElement {
  const [editor, dispatch] = useEditor();
  const { selection } = editor;
  const [text, words] = [useText(), useWords(WORDS)];
  const scene = sceneToEdit(editor);
  const [first] = selection;
  const options = useMemo(
    () =>
      LISTS.flatMap((list) => {
        const from = Math.max(0, (first?.list === list ? first.index : 0) - MOST_LISTED / 2);
        return itemsIn(scene, list)
          .slice(from, from + MOST_LISTED)
          .map((_, offset) => {
            const place = { list, index: from + offset };
            return (
              <option key={pathOf(place)} value={pathOf(place)}>
                {nameOf(scene, [place], text)}
              </option>
            );
          });
      }),
    [scene, first, text],
  );
  const choose = (value: string): void => {
    const place = placeOf(value);
    dispatch({ type: 'select', places: value === 'all' ? allPlaces(scene) : place ? [place] : [] });
  };
  const several = selection.length === countItems(scene) ? 'all' : 'several';
  return (
    <label className="pg-row">
      <span>{words.selected}</span>
      <select
        value={selection.length > 1 ? several : first ? pathOf(first) : ''}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="">{words.nothing}</option>
        {selection.length > 1 && several !== 'all' && (
          <option value="several">{text.several(selection.length)}</option>
        )}
        {options}
        {countItems(scene) > 1 && <option value="all">{words.everything}</option>}
      </select>
    </label>
  );
}
