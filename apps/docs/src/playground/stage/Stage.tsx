import type { Rect, Scene } from '@carom/core';
import type { FrameProps } from '@carom/react';
import type { ReactElement } from 'react';
import { homeCamera } from '../scene/measures.ts';
import { useEditor } from '../state/context.ts';
import { lookFor } from '../state/look.ts';
import { useText } from '../words.ts';
import { EditMarks } from './EditMarks.tsx';
import { SimulationStage } from './SimulationStage.tsx';
import { SweepStage } from './SweepStage.tsx';
import { useStage } from './use-stage.ts';

const FURTHEST_ZOOM = 1e4;

function skipHandles(): void {
  const controls = '.pg-stage .carom-below :is(button, input), .pg-panel input:checked';
  document.querySelector<HTMLElement>(controls)?.focus();
}

/** The figure that is being edited. */
export function Stage(): ReactElement {
  const [editor, dispatch] = useEditor();
  const { camera, selection, snap, spacing } = editor;
  const text = useText();
  const control = useStage();
  const scene = editor.draft ?? editor.scene;

  const onViewChange = (view: Rect): void => {
    const home = homeCamera(scene);
    const zoom = Math.max(home.width / view.width, home.height / view.height);
    // The figure's reset hands back the very view that it was given.
    if (view === camera) dispatch({ type: 'set', camera: home });
    else if (zoom < FURTHEST_ZOOM && zoom > 1 / FURTHEST_ZOOM)
      dispatch({ type: 'set', camera: view });
  };
  const frame: FrameProps = {
    title: '',
    label: scene.title || text.scene,
    view: camera,
    grid: snap && (spacing ?? true),
    panZoom: true,
    onViewChange,
  };
  const moveLabel = text.move(text.itemName('segment', selection?.index ?? 0));
  const marks = (shown: Scene | null): ReactElement => (
    <EditMarks scene={shown} {...{ selection, control, moveLabel }} />
  );
  const Figure = lookFor(scene, editor.look).mode === 'sweep' ? SweepStage : SimulationStage;

  return (
    <div className="pg-stage" tabIndex={-1} {...control.listeners}>
      <button type="button" className="pg-button pg-skip" onClick={skipHandles}>
        {text.skipHandles}
      </button>
      <Figure {...{ scene, frame, control, marks }} />
    </div>
  );
}
