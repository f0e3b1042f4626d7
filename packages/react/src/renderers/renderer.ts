import type { ReactElement, ReactNode, Ref } from 'react';
import type { View } from '../drawing/view.ts';
import type { Deferred } from '../hooks/deferred.ts';
import type { Pen } from '../painters/canvas.ts';

export interface CanvasProps {
  readonly view: View;
  /** Device pixels to each of the frame's. */
  readonly pixelRatio: number;
  readonly children: ReactNode;
}

export interface SlotProps<Node> {
  readonly view: View;
  readonly node?: Ref<Node>;
  /** Paints in the frame's pixels. Without it, the slot only holds a place in the order. */
  readonly paint?: (pen: Pen) => void;
}

/** All that a figure asks of a canvas library. `Node` is whatever it makes for a slot. */
export interface Renderer<Node extends object = object> {
  /** `Canvas` can be rendered once this has loaded. */
  readonly library: Deferred<unknown>;
  /** Fills the frame, and paints the slots among its children in their written order. */
  Canvas(this: void, props: CanvasProps): ReactElement | null;
  Slot(this: void, props: SlotProps<Node>): ReactElement;
  /** A slot's place among its siblings, after those of its ancestors among theirs. */
  addressOf(node: Node): number[];
  /** Paints the slot's canvas again, at once or before the next frame. */
  repaint(node: Node, when: 'now' | 'soon'): void;
}
