import { SCENE_FIELDS } from '@carom/core';
import type { ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { KINDS } from '../kinds/kinds.ts';
import { itemsAt, kindOf, withBallFirst, type Kind } from '../scene/items.ts';
import { useEditor } from '../state/context.ts';
import { sceneToEdit } from '../state/editor.ts';
import { lookFor } from '../state/look.ts';
import { CornerFields } from './CornerFields.tsx';
import { Fields } from './Fields.tsx';
import type { Entry } from './groups.ts';
import { MoveFields } from './MoveFields.tsx';
import { WORDS } from './words.ts';

/** The core's fields for a kind. Corners have rows of their own. */
export function entriesOf(kind: Kind): Entry[] {
  const list = SCENE_FIELDS.fields[KINDS[kind].list];
  const item = list?.type === 'list' ? list.item : undefined;
  const record = item?.type === 'kinds' ? item.kinds[kind] : item;
  const entries = record?.type === 'record' ? Object.entries(record.fields) : [];
  return entries.filter(([key]) => key !== 'kind' && key !== 'points');
}

/** Those that it makes sense to give one value in several items. */
function sharedEntries(kinds: readonly Kind[]): Entry[] {
  const [first = [], ...others] = kinds.map(entriesOf);
  const isOwn = ([key, field]: Entry): boolean =>
    ['id', 'd', 'center', 'start', 'end', 'at'].includes(key) || field.type === 'json';
  const isShared = ([key, { tag }]: Entry): boolean =>
    others.every((entries) =>
      entries.some(
        ([name, field]) => name === key && (field.tag === undefined) === (tag === undefined),
      ),
    );
  return first.filter((entry) => !isOwn(entry) && isShared(entry));
}

/** The fields of what is selected. */
export function ItemFields(): ReactElement | null {
  const [editor, dispatch] = useEditor();
  const { selection, look } = editor;
  const words = useWords(WORDS);
  const scene = sceneToEdit(editor);
  const kinds = [...new Set(itemsAt(scene, selection).map(kindOf))];
  const [[kind], [place]] = [kinds, selection];
  if (!kind || !place) return null;
  const isAlone = selection.length === 1;
  const { featured = [], corners } = KINDS[kind];
  const isBystander =
    isAlone && kind === 'ball' && place.index > 0 && lookFor(scene, look).mode === 'sweep';
  const explain = (): void =>
    dispatch({
      type: 'edit',
      scene: withBallFirst(scene, place.index),
      selection: [{ ...place, index: 0 }],
    });
  return (
    <Fields
      places={selection}
      entries={isAlone ? entriesOf(kind) : sharedEntries(kinds)}
      featured={featured}
    >
      {isAlone && corners && <CornerFields />}
      {isBystander && (
        <>
          <p className="pg-note">{words.firstBallOnly}</p>
          <button type="button" className="pg-button" onClick={explain}>
            {words.explainThis}
          </button>
        </>
      )}
      {(!isAlone || corners || kind === 'segment') && <MoveFields />}
    </Fields>
  );
}
