'use client';

import { vec } from '@carom/core';
import { memo, useState, type DOMAttributes, type ReactElement } from 'react';
import { useLatest } from '../hooks/use-latest.ts';
import { useView } from '../picture/context.ts';
import { INHERITED, resolveColor } from '../theme/palette.ts';
import { HANDLE_TEXTS, type HandleWords } from '../words/handles/index.ts';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { knobListeners, type KnobOwner } from './knob-listeners.ts';
import type { Placed } from './place.ts';

interface KnobProps extends KnobOwner {
  readonly helpId: string;
}

/** Plain values alone, so that a handle that has not moved is not rendered again. */
interface LookProps {
  readonly listeners: Record<'pad' | 'knob', DOMAttributes<HTMLElement>>;
  readonly helpId: string;
  readonly name: string;
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly valueText: string;
  readonly color: string;
  readonly shape: string | undefined;
  readonly anchorX: number;
  readonly anchorY: number;
  readonly x: number;
  readonly y: number;
  /** The pad's diameter. */
  readonly pad: number;
  readonly quiet: boolean;
  readonly pinned: boolean;
  readonly held: boolean;
}

// A finger on a disc larger than this more likely means to scroll the page.
const LARGEST_TOUCH_PAD = 120;
// A small disc whose unseen handle has stepped aside is grabbed before its neighbours' handles.
const SMALL_PAD = 36;

function valueText({ spec, pinned }: Placed, words: HandleWords): string {
  const [x = '', y] = spec.fields.map(
    ({ value, unit }) => words.number(value) + (unit && unit !== '°' ? ` ${unit}` : (unit ?? '')),
  );
  const value = y === undefined ? x : words.say('handle.position', { x, y });
  return pinned ? words.say('handle.outOfView', { value }) : value;
}

function flag(isSet: boolean): '' | undefined {
  return isSet ? '' : undefined;
}

const Look = /* @__PURE__ */ memo(function Look(props: LookProps): ReactElement {
  const { listeners, color, pad, quiet } = props;
  const anchor = { left: props.anchorX, top: props.anchorY };
  const tether = { x: props.x - props.anchorX, y: props.y - props.anchorY };
  const aside = vec.length(tether) > 4;
  return (
    <>
      <div
        className="carom-pad"
        // Smaller pads lie over larger ones.
        style={{ ...anchor, width: pad, height: pad, zIndex: -Math.round(pad) }}
        data-large={flag(pad > LARGEST_TOUCH_PAD)}
        data-raised={flag(quiet && aside && pad < SMALL_PAD)}
        {...listeners.pad}
      />
      <div
        className="carom-handle"
        style={{ left: props.x, top: props.y, color }}
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an <input> has one axis only
        role="slider"
        tabIndex={0}
        aria-label={props.label}
        aria-describedby={props.helpId}
        aria-valuenow={props.value}
        aria-valuemin={props.min}
        aria-valuemax={props.max}
        aria-valuetext={props.valueText}
        data-handle={props.name}
        data-shape={props.shape}
        data-quiet={flag(quiet)}
        data-pinned={flag(props.pinned)}
        data-held={flag(props.held)}
        {...listeners.knob}
      />
      {aside && (
        <div
          className="carom-tether"
          style={{
            ...anchor,
            width: vec.length(tether) - 4,
            rotate: `${vec.toDeg(tether)}deg`,
            color,
          }}
        />
      )}
    </>
  );
});

/** One handle in the DOM, with the wider pad that also grabs it and its tether if it stepped aside. */
export function Knob(props: KnobProps): ReactElement {
  const { spec, anchor, shown, pinned } = props.placed;
  const [view, words] = [useView(), useWordsFrom(HANDLE_TEXTS)];
  const latest = useLatest(props);
  const [listeners] = useState(() => knobListeners(latest));
  const { value = 0, min, max, unit } = spec.fields[0] ?? {};
  const range = Math.max(Math.abs(value), unit === '°' ? 360 : view.visible.width);
  return (
    <Look
      listeners={listeners}
      helpId={props.helpId}
      name={spec.name ?? spec.label}
      label={spec.label}
      value={value}
      min={min ?? -range}
      max={max ?? range}
      valueText={valueText(props.placed, words)}
      color={resolveColor(spec.color ?? 'ink', INHERITED)}
      shape={spec.shape}
      anchorX={anchor.x}
      anchorY={anchor.y}
      x={shown.x}
      y={shown.y}
      pad={pinned ? 0 : Math.min(2 * (spec.grabRadius ?? 0) * view.scale, 4 * view.width)}
      quiet={spec.quiet ?? false}
      pinned={pinned}
      held={props.gestures.held === spec.id}
    />
  );
}
