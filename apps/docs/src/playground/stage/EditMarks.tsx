import { vec, type Rect, type Scene, type Vec } from '@carom/core';
import { Circle, Handle, Line, Obstacle, useView } from '@carom/react';
import { useLayoutEffect, type ReactElement } from 'react';
import { itemAt, pathOf, shapeOf, type Place } from '../scene/items.ts';
import { clean } from '../scene/measures.ts';
import type { StageControl } from './use-stage.ts';

interface EditMarksProps {
  /** Null while a run is playing. */
  readonly scene: Scene | null;
  readonly selection: Place | null;
  readonly control: StageControl;
  readonly moveLabel: string;
}

function corners({ x, y, width, height }: Rect): Vec[] {
  const [right, bottom] = [x + width, y + height];
  return [
    { x, y },
    { x: right, y },
    { x: right, y: bottom },
    { x, y: bottom },
    { x, y },
  ];
}

/** What the editor adds to a figure: the selection's glow, and the edge of the scene's view. */
export function EditMarks({
  scene,
  selection,
  control,
  moveLabel,
}: EditMarksProps): ReactElement | null {
  const view = useView();
  useLayoutEffect(() => control.onShow({ view, scene }), [control, view, scene]);
  if (!scene) return null;
  const item = itemAt(scene, selection);
  const shape = item && shapeOf(item);
  const color = selection?.list === 'balls' ? 'start' : 'obstacle';
  const glow = { color, strokeWidth: 13, opacity: 0.33 };
  const tidy = ({ x, y }: Vec): Vec => ({ x: clean(x), y: clean(y) });

  return (
    <>
      {scene.view && (
        <Line
          points={corners(scene.view)}
          color="muted"
          dash="dashed"
          strokeWidth={1}
          opacity={0.5}
        />
      )}
      {shape?.kind === 'circle' ? (
        <Circle {...shape} {...glow} fillOpacity={0} />
      ) : (
        shape && <Obstacle shape={shape} {...glow} />
      )}
      {selection && shape?.kind === 'segment' && (
        <Handle
          name={pathOf(selection)}
          label={moveLabel}
          color="obstacle"
          shape="ring"
          value={tidy(vec.lerp(shape.start, shape.end, 0.5))}
          onChange={(middle) =>
            control.carry(
              selection,
              tidy(vec.addScaled(middle, vec.sub(shape.start, shape.end), 0.5)),
            )
          }
          onCommit={control.commit}
        />
      )}
    </>
  );
}
