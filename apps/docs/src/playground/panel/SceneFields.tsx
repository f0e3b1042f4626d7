import { SCENE_FIELDS } from '@carom/core';
import type { ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { roundRect } from '../scene/rounding.ts';
import { useEditor } from '../state/context.ts';
import { useText } from '../words.ts';
import { PairRow } from './FieldRow.tsx';
import { Fields } from './Fields.tsx';
import { useField } from './use-field.ts';
import { WORDS } from './words.ts';

const { version: _, view: VIEW, ...OTHERS } = SCENE_FIELDS.fields;
/** The scene's own fields: its lists are edited in the picture. */
const SCENE_ENTRIES = Object.entries(OTHERS).filter(([, { type }]) => type !== 'list');
const FEATURED = ['title', 'gravity', 'restitution', 'friction'];
const SCENE = [] as const;

function Frame(): ReactElement {
  const [{ scene, camera }] = useEditor();
  const words = useWords(WORDS);
  const { set } = useField({ places: SCENE, path: 'view' });
  return (
    <section>
      <h2>{words.frame}</h2>
      <p className="pg-note">{scene.view ? words.frameFixed : words.frameFits}</p>
      {scene.view && VIEW?.type === 'record' && (
        <>
          <PairRow
            places={SCENE}
            path="view"
            field={VIEW}
            label={scene.yUp ? words.bottomLeft : words.topLeft}
          />
          <PairRow
            places={SCENE}
            path="view"
            field={VIEW}
            label={words.size}
            tags={words.sizeParts}
          />
        </>
      )}
      <div className="pg-buttons">
        <button type="button" className="pg-button" onClick={() => set(roundRect(camera))}>
          {words.useView}
        </button>
        <button
          type="button"
          className="pg-button"
          aria-disabled={!scene.view}
          onClick={() => set(undefined)}
        >
          {words.fitContents}
        </button>
      </div>
    </section>
  );
}

export function SceneFields(): ReactElement {
  return (
    <>
      <section>
        <h2>{useText().scene}</h2>
        <Fields places={SCENE} entries={SCENE_ENTRIES} featured={FEATURED} />
      </section>
      <Frame />
    </>
  );
}
