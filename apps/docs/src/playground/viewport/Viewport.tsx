import type { Rect } from '@carom/core';
import { frameOfScene, type FrameProps } from '@carom/react';
import { useMemo, useRef, type ReactElement } from 'react';
import { homeCamera } from '../scene/measures.ts';
import { useEditor } from '../state/context.ts';
import { lookFor } from '../state/look.ts';
import { useText } from '../words.ts';
import type { Input } from './input.ts';
import { RunView } from './RunView.tsx';
import { SweepView } from './SweepView.tsx';
import { useKeys } from './use-keys.ts';
import { usePointer } from './use-pointer.ts';
import { useSceneToShow, useSettledScene } from './use-scene-to-show.ts';

const FURTHEST_ZOOM = 1e4;

function skipHandles(): void {
  const controls = '.pg-viewport .carom-below :is(button, input), .pg-panel input:checked';
  document.querySelector<HTMLElement>(controls)?.focus();
}

/** The figure that is being edited. */
export function Viewport(): ReactElement {
  const [editor, dispatch] = useEditor();
  const { camera, snap, spacing, look } = editor;
  const text = useText();
  const input = useRef<Input>({ view: null, isStill: true, by: null, handle: '' });
  const listeners = { ...usePointer(input), ...useKeys(input) };
  const saved = useSettledScene(editor, input);
  const scene = useSceneToShow(editor, saved);

  const frame = useMemo((): FrameProps => {
    const onViewChange = (view: Rect): void => {
      const home = homeCamera(saved);
      const zoom = Math.max(home.width / view.width, home.height / view.height);
      // The figure's reset hands back the very view that it was given.
      if (view === camera) dispatch({ type: 'set', camera: home });
      else if (zoom < FURTHEST_ZOOM && zoom > 1 / FURTHEST_ZOOM)
        dispatch({ type: 'set', camera: view });
    };
    return {
      ...frameOfScene(saved),
      title: '',
      label: saved.title || text.scene,
      view: camera,
      grid: snap ? (spacing ?? true) : saved.grid,
      panZoom: true,
      onViewChange,
    };
  }, [saved, text, camera, snap, spacing, dispatch]);
  const shown = useMemo(() => lookFor(saved, look), [saved, look]);
  const View = shown.mode === 'sweep' ? SweepView : RunView;

  return (
    <div className="pg-viewport" data-tool={editor.tool} tabIndex={-1} {...listeners}>
      <button type="button" className="pg-button pg-skip" onClick={skipHandles}>
        {text.skipHandles}
      </button>
      <View {...{ scene, frame, input, dispatch }} look={shown} />
    </div>
  );
}
