import type { ReactElement } from 'react';
import { Refusal } from '../files/refusal.ts';
import { itemAt, pathOf } from '../scene/items.ts';
import { useEditor } from '../state/context.ts';
import { useText } from '../words.ts';
import { ItemFields } from './ItemFields.tsx';
import { ItemPicker } from './ItemPicker.tsx';
import { NumberField } from './NumberField.tsx';
import { SceneFields } from './SceneFields.tsx';

const SPACINGS = { least: 1e-100, most: 1e100 };

function Spacing(): ReactElement {
  const [{ spacing }, dispatch] = useEditor();
  const text = useText();
  const onEnter = (typed: string): void => {
    const value = typed.trim() === '' ? null : Number(typed.normalize('NFKC'));
    if (value !== null && !(value >= SPACINGS.least && value <= SPACINGS.most)) {
      throw new Refusal((words) => words.badSpacing(typed));
    }
    dispatch({ type: 'set', spacing: value });
  };
  return (
    <section>
      <h2>{text.snap}</h2>
      <div className="pg-row">
        <span>{text.fields.spacing}</span>
        <NumberField
          name="spacing"
          label={text.fields.spacing}
          value={spacing ?? undefined}
          placeholder={text.followsZoom}
          onEnter={onEnter}
        />
      </div>
    </section>
  );
}

export function Inspector(): ReactElement {
  const [{ scene, selection, snap }] = useEditor();
  const text = useText();
  const item = itemAt(scene, selection);
  return (
    <>
      <section>
        <ItemPicker />
        {item && selection ? (
          <ItemFields key={pathOf(selection)} item={item} place={selection} />
        ) : (
          <p className="pg-note">{text.selectHint}</p>
        )}
      </section>
      <SceneFields />
      {snap && <Spacing />}
    </>
  );
}
