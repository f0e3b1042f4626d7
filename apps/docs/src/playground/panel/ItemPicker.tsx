import type { ReactElement } from 'react';
import { kindOf, pathOf, placeOf, type Place } from '../scene/items.ts';
import { useEditor } from '../state/context.ts';
import { useText } from '../words.ts';

// Of a longer list, the part around the selection is offered, so the keys still reach every item.
const MOST_LISTED = 400;

export function ItemPicker(): ReactElement {
  const [{ scene, selection }, dispatch] = useEditor();
  const text = useText();
  const options = (list: Place['list']): ReactElement[] => {
    const from = Math.max(0, (selection?.list === list ? selection.index : 0) - MOST_LISTED / 2);
    return scene[list].slice(from, from + MOST_LISTED).map((item, offset) => (
      <option key={from + offset} value={pathOf({ list, index: from + offset })}>
        {text.itemName(kindOf(item), from + offset)}
      </option>
    ));
  };
  return (
    <label className="pg-row">
      <span>{text.selected}</span>
      <select
        value={selection ? pathOf(selection) : ''}
        onChange={({ target }) => dispatch({ type: 'set', selection: placeOf(target.value) })}
      >
        <option value="">{text.nothing}</option>
        {options('balls')}
        {options('obstacles')}
      </select>
    </label>
  );
}
