import { vec, type Rect, type Vec } from '@carom/core';
import { AngleHandle, Line, RadiusHandle, useView, type NumberHandleProps } from '@carom/react';
import type { ReactElement } from 'react';
import type { Move } from '../kinds/facts.ts';
import { itemsAt, kindOf } from '../scene/items.ts';
import { boundsOf, centerOf } from '../scene/measures.ts';
import { NO_MOVE } from '../scene/moving.ts';
import { clean, roundSize, roundTo } from '../scene/rounding.ts';
import { useEditor } from '../state/context.ts';
import { sceneToEdit } from '../state/editor.ts';
import { useText } from '../words.ts';
import { snappingOf } from './input.ts';
import { snapAngle } from './snap.ts';
import { useMoving, type MovingProps } from './use-moving.ts';

/** In pixels: how far outside the selection its handles stand, and how far inside the frame. */
const PIXELS = { turn: 30, size: 26, edge: 16 };
/** The room of the figure's buttons, in each corner on its right. */
const BUTTONS = { width: 150, height: 64 };

type Sizing = NumberHandleProps & { readonly atDeg: number };

/** The handles that turn, scale and stretch. All start from where the selection is, so a typed angle is how far to turn it. */
export function ShapingHandles({ input, places, label }: MovingProps): ReactElement {
  const [editor] = useEditor();
  const { offer, commit } = useMoving(places);
  const { visible, scale: zoom } = useView();
  const text = useText();
  const items = itemsAt(sceneToEdit(editor), places);
  const [middle, bounds] = [centerOf(items), boundsOf(items)];
  const { by, turnDeg, scale, stretch } = { ...NO_MOVE, ...editor.draft?.move };
  const center = vec.add(middle, by);
  // Beyond the selection if the frame has room, and never on its centre.
  const reach = (axis: 'x' | 'y', way: number, gap: number, edge: number = PIXELS.edge): number => {
    const side = (rect: Rect): number =>
      way * (rect[axis] + (way > 0 ? rect[axis === 'x' ? 'width' : 'height'] : 0) - middle[axis]);
    const wanted = Math.min(side(bounds) + gap / zoom, side(visible) - edge / zoom);
    return Math.max(wanted, PIXELS.turn / zoom);
  };
  const across = reach('x', 1, PIXELS.size);
  const isByButtons = middle.x + across > visible.x + visible.width - BUTTONS.width / zoom;
  const corner = {
    x: across,
    y: reach('y', 1, PIXELS.size, isByButtons ? BUTTONS.height : undefined),
  };
  const arm = reach('x', 1, PIXELS.turn) * scale * stretch.x;
  const sizing = (
    name: string,
    said: string,
    offset: Vec,
    moveFor: (factor: number) => Partial<Move>,
  ): Sizing => {
    const length = roundTo(vec.length(offset), roundSize(1 / zoom));
    const now = { x: offset.x * scale * stretch.x, y: offset.y * scale * stretch.y };
    return {
      name: `selection.${name}`,
      label: said,
      atDeg: vec.toDeg(now) + turnDeg,
      value: clean((length * vec.length(now)) / vec.length(offset)),
      min: length / 100,
      onChange: (to: number) => offer(moveFor(Number((to / length).toPrecision(4)))),
    };
  };
  const sizes = [sizing('size', text.size(label), corner, (factor) => ({ scale: factor }))];
  // A box or an ellipse has handles of its own for each axis.
  if (items.length > 1 || !items.some((item) => ['box', 'ellipse'].includes(kindOf(item))))
    sizes.push(
      sizing(
        'width',
        text.grips.width(label, 0),
        { x: -reach('x', -1, PIXELS.size), y: 0 },
        (x) => ({ stretch: { x, y: 1 } }),
      ),
      sizing(
        'height',
        text.grips.height(label, 0),
        { x: 0, y: -reach('y', -1, PIXELS.size) },
        (y) => ({ stretch: { x: 1, y } }),
      ),
    );
  const tips = [
    vec.fromDeg(turnDeg, arm),
    ...sizes.map(({ atDeg, value }) => vec.fromDeg(atDeg, value)),
  ];
  return (
    <>
      {tips.map((tip, index) => (
        <Line
          key={index}
          points={[center, vec.add(center, tip)]}
          color="purple"
          dash="dotted"
          strokeWidth={1}
          opacity={0.7}
        />
      ))}
      <AngleHandle
        name="selection.turn"
        label={text.turn(label)}
        color="purple"
        center={center}
        radius={arm}
        value={turnDeg}
        min={-360}
        max={360}
        onChange={(to) => {
          const how = snappingOf(input.current, editor);
          offer({ turnDeg: how ? snapAngle(turnDeg, to, how) : to });
        }}
        onCommit={commit}
      />
      {sizes.map((size) => (
        <RadiusHandle key={size.name} {...size} color="purple" center={center} onCommit={commit} />
      ))}
    </>
  );
}
