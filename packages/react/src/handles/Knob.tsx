'use client';

import { vec } from '@carom/core';
import type { KeyboardEvent, PointerEvent, ReactElement } from 'react';
import { useRef } from 'react';
import { arrowOf, consume } from '../controls/keys.ts';
import { useView } from '../picture/context.ts';
import { INHERITED, resolveColor } from '../theme/palette.ts';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { FIGURE_TEXTS, type FigureWords } from '../words/figure/index.ts';
import type { Placed } from './place.ts';
import type { Gestures } from './use-gestures.ts';

interface KnobProps {
  readonly placed: Placed;
  readonly gestures: Gestures;
  readonly helpId: string;
  readonly onFocus: (element: HTMLElement) => void;
  readonly onEdit: () => void;
}

// A finger on a disc larger than this more likely means to scroll the page.
const LARGEST_TOUCH_PAD = 120;
// A small disc whose unseen handle has stepped aside is grabbed before its neighbours' handles.
const SMALL_PAD = 36;
const STARTS_A_NUMBER = /^[\d.-]$/;

function valueText({ spec, pinned }: Placed, words: FigureWords): string {
  const [x = '', y] = spec.fields.map(({ value, unit = '' }) => words.number(value) + unit);
  const value = y === undefined ? x : words.say('handle.position', { x, y });
  return pinned ? words.say('handle.outOfView', { value }) : value;
}

/** One handle in the DOM, with the wider pad that also grabs it and its tether if it stepped aside. */
export function Knob({ placed, gestures, helpId, onFocus, onEdit }: KnobProps): ReactElement {
  const { spec, anchor, shown, pinned } = placed;
  const [view, words] = [useView(), useWordsFrom(FIGURE_TEXTS)];
  const knob = useRef<HTMLDivElement>(null);
  const color = resolveColor(spec.color ?? 'ink', INHERITED);
  const tether = vec.sub(shown, anchor);
  const pad = pinned ? 0 : Math.min(2 * (spec.grabRadius ?? 0) * view.scale, 4 * view.width);
  const { value = 0, min, max } = spec.fields[0] ?? {};
  const range = Math.max(Math.abs(value), spec.fields[0]?.unit ? 360 : view.visible.width);

  const onPointerDown = (event: PointerEvent): void => {
    const large = event.currentTarget.hasAttribute('data-large');
    if (event.button !== 0 || (large && event.pointerType === 'touch')) return;
    consume(event);
    knob.current?.focus({ preventScroll: true });
    gestures.grab(event, placed);
  };
  const pointing = {
    onPointerDownCapture: onPointerDown,
    onPointerMove: gestures.drag,
    onPointerUp: gestures.release,
    onPointerCancel: gestures.release,
    onLostPointerCapture: gestures.release,
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    gestures.press(event, spec);
    if (event.ctrlKey || event.metaKey || event.altKey || gestures.held) return;
    if (event.key === 'Enter') consume(event);
    // A digit goes on to land in the box that now has the focus.
    else if (STARTS_A_NUMBER.test(event.key)) event.stopPropagation();
    else return;
    onEdit();
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    if (!arrowOf(event.key)) return;
    event.stopPropagation();
    gestures.lift();
  };

  return (
    <>
      <div
        className="carom-pad"
        // Smaller pads lie over larger ones.
        style={{ left: anchor.x, top: anchor.y, width: pad, height: pad, zIndex: -Math.round(pad) }}
        data-large={pad > LARGEST_TOUCH_PAD ? '' : undefined}
        data-raised={spec.quiet && vec.length(tether) > 4 && pad < SMALL_PAD ? '' : undefined}
        {...pointing}
      />
      {vec.length(tether) > 4 && (
        <div
          className="carom-tether"
          style={{
            left: anchor.x,
            top: anchor.y,
            width: vec.length(tether) - 4,
            rotate: `${vec.toDeg(tether)}deg`,
            color,
          }}
        />
      )}
      <div
        ref={knob}
        className="carom-handle"
        style={{ left: shown.x, top: shown.y, color }}
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an <input> has one axis only
        role="slider"
        tabIndex={0}
        aria-label={spec.label}
        aria-describedby={helpId}
        aria-valuenow={value}
        aria-valuemin={min ?? -range}
        aria-valuemax={max ?? range}
        aria-valuetext={valueText(placed, words)}
        data-handle={spec.name ?? spec.label}
        data-shape={spec.shape}
        data-quiet={spec.quiet ? '' : undefined}
        data-pinned={pinned ? '' : undefined}
        data-held={gestures.held === spec.id ? '' : undefined}
        onFocus={(event) => {
          onFocus(event.currentTarget);
          spec.onFocus?.();
        }}
        onBlur={gestures.lift}
        onKeyDownCapture={onKeyDown}
        onKeyUpCapture={onKeyUp}
        {...pointing}
      />
    </>
  );
}
