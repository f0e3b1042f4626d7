import type { Rect } from '@carom/core';
import { Circle, Line, Obstacle, Point, useView } from '@carom/react';
import type { ReactElement } from 'react';
import { factsOf } from '../kinds/kinds.ts';
import { itemsAt, type Item } from '../scene/items.ts';
import { boundsOf } from '../scene/measures.ts';
import { cornersOf } from '../scene/rects.ts';
import { useEditor } from '../state/context.ts';
import { sceneInHand } from '../state/editor.ts';
import { middlesOnShow } from './on-show.ts';

/** Of a larger selection, an even sample glows, and a line goes round it all. */
const MOST_GLOWING = 150;

function Edge({ rect, color }: { readonly rect: Rect; readonly color: string }): ReactElement {
  const corners = cornersOf(rect);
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
  const stride = Math.ceil(items.length / MOST_GLOWING);
  const isInk = tool === 'freehand';
  return (
    <>
      {scene.view && <Edge rect={scene.view} color="muted" />}
      {items.map((item, index) => index % stride === 0 && <Glow key={index} item={item} />)}
      {items.length > 1 && <Edge rect={boundsOf(items)} color="obstacle" />}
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
