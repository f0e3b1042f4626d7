import type { ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { Refusal } from '../files/refusal.ts';
import { pathOf } from '../scene/items.ts';
import { Live, useEditor } from '../state/context.ts';
import { lookFor } from '../state/look.ts';
import { useText } from '../words.ts';
import { ItemFields } from './ItemFields.tsx';
import { ItemPicker } from './ItemPicker.tsx';
import { NumberBox } from './NumberBox.tsx';
import { SceneFields } from './SceneFields.tsx';
import { WORDS } from './words.ts';

const SPACINGS = { least: 1e-100, most: 1e100 };

function Spacing(): ReactElement {
  const [{ spacing }, dispatch] = useEditor();
  const words = useWords(WORDS);
  const onEnter = (value: number | undefined): void => {
    if (value !== undefined && !(value >= SPACINGS.least && value <= SPACINGS.most))
      throw new Refusal((refusals) => refusals.notPositive(value));
    dispatch({ type: 'set', spacing: value ?? null });
  };
  return (
    <section>
      <h2>{useText().snap}</h2>
      <div className="pg-row">
        <span>{words.spacing}</span>
        <NumberBox
          name="spacing"
          label={words.spacing}
          value={spacing ?? undefined}
          placeholder={words.followsZoom}
          onEnter={onEnter}
        />
      </div>
    </section>
  );
}

export function Inspector(): ReactElement {
  const [{ scene, look, selection, snap, moment }] = useEditor();
  const words = useWords(WORDS);
  const [first] = selection;
  return (
    <>
      <section>
        <ItemPicker />
        {first && lookFor(scene, look).mode === 'simulation' && (
          <p className="pg-note">{moment ? words.atMoment(moment.time) : words.atStart}</p>
        )}
        {first ? (
          <Live>
            <ItemFields key={`${pathOf(first)} ${selection.length}`} />
          </Live>
        ) : (
          <p className="pg-note">{words.selectHint}</p>
        )}
      </section>
      <SceneFields />
      {snap && <Spacing />}
    </>
  );
}
