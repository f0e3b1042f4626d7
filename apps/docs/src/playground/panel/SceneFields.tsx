import { SCENE_LIMITS } from '@carom/core';
import type { ReactElement } from 'react';
import { withField } from '../scene/fields.ts';
import { roundRect } from '../scene/measures.ts';
import { useEditor } from '../state/context.ts';
import { useText } from '../words.ts';
import { SceneRow, XY } from './SceneRow.tsx';

export function SceneFields(): ReactElement {
  const [{ scene, camera }, dispatch] = useEditor();
  const text = useText();
  const set = (path: string, value: unknown, run?: string): void => {
    try {
      dispatch({ type: 'edit', scene: withField(scene, path, value), run });
    } catch (error) {
      dispatch({ type: 'set', problem: { source: 'edit', error } });
    }
  };
  return (
    <>
      <section>
        <h2>{text.scene}</h2>
        <label className="pg-row">
          <span>{text.fields.title}</span>
          <span className="pg-box">
            <input
              name="title"
              value={scene.title ?? ''}
              maxLength={SCENE_LIMITS.titleLength}
              autoComplete="off"
              onChange={({ target }) => set('title', target.value || undefined, 'title')}
              onBlur={() => dispatch({ type: 'set', run: null })}
            />
          </span>
        </label>
        <SceneRow label={text.fields.gravity} path="gravity" parts={XY} fallback={0} />
        <SceneRow label={text.fields.restitution} path="restitution" fallback={1} step={0.05} />
      </section>
      <section>
        <h2>{text.frame}</h2>
        <p className="pg-note">{scene.view ? text.frameFixed : text.frameFits}</p>
        {scene.view && (
          <>
            <SceneRow label={text.fields.corner} path="view" parts={XY} />
            <SceneRow label={text.fields.size} path="view" parts={text.sizeParts} />
          </>
        )}
        <div className="pg-buttons">
          <button
            type="button"
            className="pg-button"
            onClick={() => set('view', roundRect(camera))}
          >
            {text.useView}
          </button>
          <button
            type="button"
            className="pg-button"
            aria-disabled={!scene.view}
            onClick={() => set('view', undefined)}
          >
            {text.fitContents}
          </button>
        </div>
      </section>
    </>
  );
}
