import type { Vec } from '@carom/core';
import { Circle, Line, Obstacle, Point, useView } from '@carom/react';
import { useMemo, type ReactElement } from 'react';
import { factsOf } from '../kinds/kinds.ts';
import { itemsAt, type Item } from '../scene/items.ts';
import { boundsOf, centerOf, weightOf } from '../scene/measures.ts';
import { movedPoint, NO_MOVE } from '../scene/moving.ts';
import { cornersOf } from '../scene/rects.ts';
import { useEditor } from '../state/context.ts';
import { sceneInHand, sceneToEdit } from '../state/editor.ts';
import { middlesOnShow } from './on-show.ts';

/** Of a heavier selection, an even sample glows, and a line goes round it all. */
const MOST_GLOWING = 150;

function Edge({
  corners,
  color,
}: {
  readonly corners: Vec[];
  readonly color: string;
}): ReactElement {
  const points = [...corners, ...corners.slice(0, 1)];
  return <Line points={points} color={color} dash="dashed" strokeWidth={1} opacity={0.5} />;
}

function Glow({ item }: { readonly item: Item }): ReactElement {
  const facts = factsOf(item);
  const shape = facts.target(item);
  const glow = {
    color: facts.list === 'balls' ? 'start' : 'obstacle',
    strokeWidth: 13,
    opacity: 0.33,
    fillOpacity: 0,
  };
  return shape.kind === 'circle' ? (
    <Circle center={shape.center} radius={shape.radius} {...glow} />
  ) : (
    <Obstacle shape={{ ...shape, label: undefined }} {...glow} />
  );
}

/** The edge of the scene's view, the selection's glow, and the line that a drag is drawing. */
export function EditMarks({ isStill }: { readonly isStill: boolean }): ReactElement {
  const [editor] = useEditor();
  const { selection, stroke, tool, draft } = editor;
  const { scale } = useView();
  const scene = sceneInHand(editor);
  const items = isStill ? itemsAt(scene, selection) : [];
  const before = sceneToEdit(editor);
  // From the items as a gesture found them, since measuring a moved outline means fitting it again.
  const { stride, corners, about } = useMemo(() => {
    const found = itemsAt(before, selection);
    const weight = weightOf(found) / MOST_GLOWING;
    return {
      stride: Math.ceil(weight),
      corners: cornersOf(boundsOf(found)),
      about: centerOf(found),
    };
  }, [before, selection]);
  const move = { ...NO_MOVE, about, ...draft?.move };
  const isInk = tool === 'freehand';
  return (
    <>
      {scene.view && <Edge corners={cornersOf(scene.view)} color="muted" />}
      {items.map((item, index) => index % stride === 0 && <Glow key={index} item={item} />)}
      {items.length > 1 && (
        <Edge corners={corners.map((corner) => movedPoint(corner, move))} color="obstacle" />
      )}
      {isStill &&
        !draft &&
        middlesOnShow(editor, 1 / scale).map(({ after, at }) => (
          <Point key={after} at={at} symbol="plus" color="ink" />
        ))}
      {stroke.length > 1 && (
        <Line
          points={stroke}
          color="obstacle"
          strokeWidth={isInk ? 3 : 1}
          dash={isInk ? 'solid' : 'dashed'}
        />
      )}
    </>
  );
}
