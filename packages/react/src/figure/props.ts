import type { Rect, Vec } from '@carom/core';
import type { CSSProperties, PointerEvent, ReactNode } from 'react';
import type { ViewProps } from '../drawing/framing.ts';
import type { FigureLayer } from '../picture/layer.ts';
import type { LocaleProps } from '../words/words.ts';

/** Hears of a pointer, with its place in the scene's units. */
export type ScenePointerHandler = (point: Vec, event: PointerEvent) => void;

/** The pointer over a figure. A press on a handle or a button, and its drag, are left to those. */
export interface PointerProps {
  readonly onPointerDown?: ScenePointerHandler;
  /** With `onPointerDown` too, a finger drags rather than scrolls the page. */
  readonly onPointerMove?: ScenePointerHandler;
  /** Ends each press, even outside the frame. `event.type` tells of a `pointercancel`. */
  readonly onPointerUp?: ScenePointerHandler;
}

/** What `Figure` and every preset take. */
export interface FrameProps extends ViewProps, LocaleProps {
  /** Shown above the picture. */
  readonly title?: string;
  /** The figure's name for a screen reader. Default: its title. */
  readonly label?: string;
  /** `page` follows the page's CSS `color-scheme`, and `system` the device. Default `page`. */
  readonly theme?: 'page' | 'system' | 'light' | 'dark';
  /** Lets the reader pan and zoom. */
  readonly panZoom?: boolean;
  /** Called with what is in view after each pan or zoom. */
  readonly onViewChange?: (view: Rect) => void;
  /** Marks, handles and react-konva nodes, in the scene's coordinates, back to front. */
  readonly children?: ReactNode;
  /** HTML under the picture: controls, a stepper, a caption. */
  readonly footer?: ReactNode;
  readonly className?: string;
  readonly style?: CSSProperties;
}

/** The props of `Figure`. */
export interface FigureProps extends FrameProps, PointerProps {
  /** From `useSweepLayer`. It lies under the children, and is quicker to drag than they are. */
  readonly baseLayer?: FigureLayer | null;
  /** HTML before the picture, and so before its handles in the Tab order. */
  readonly header?: ReactNode;
  /** The result in words. It is announced when a gesture ends. */
  readonly status?: string;
  /** Keeps the status for screen readers alone. */
  readonly hideStatus?: boolean;
  /** Shown in place of the picture. */
  readonly error?: Error | null;
  /** The error in the reader's words, from `describeError`. Its own message then waits under "Details". */
  readonly errorText?: string;
}
