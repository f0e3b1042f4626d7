'use client';

import { vec } from '@carom/core';
import { memo, useMemo, type NamedExoticComponent, type ReactElement } from 'react';
import { rounded } from '../drawing/path.ts';
import type { View } from '../drawing/view.ts';
import { INHERITED, resolveColor } from '../theme/palette.ts';
import type { HandleWords } from '../words/handles/index.ts';
import { knobListeners, type KnobOwner } from './knob-listeners.ts';
import type { Placed } from './place.ts';

interface KnobProps {
  readonly placed: Placed;
  readonly held: boolean;
  readonly owner: { readonly current: KnobOwner };
  readonly helpId: string;
  readonly view: View;
  readonly words: HandleWords;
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

/** All that a knob shows, so that one that has not changed is not rendered again. */
function lookOf({ placed, held, view, words }: KnobProps): unknown[] {
  const { spec, anchor, shown } = placed;
  const look: unknown[] = [held, view, words, placed.pinned, anchor.x, anchor.y, shown.x, shown.y];
  look.push(spec.name, spec.label, spec.color, spec.shape, spec.quiet, spec.grabRadius);
  for (const { value, min, max, unit } of spec.fields) look.push(value, min, max, unit);
  return look;
}

function looksTheSame(before: KnobProps, after: KnobProps): boolean {
  const [old, now] = [lookOf(before), lookOf(after)];
  return old.length === now.length && old.every((part, index) => part === now[index]);
}

/** One handle in the DOM, with the wider pad that also grabs it and its tether if it stepped aside. */
export const Knob: NamedExoticComponent<KnobProps> = /* @__PURE__ */ memo(function Knob(
  props: KnobProps,
): ReactElement {
  const { placed, owner, view } = props;
  const { spec, anchor, shown, pinned } = placed;
  const { id, quiet = false } = spec;
  const listeners = useMemo(() => knobListeners(id, owner), [id, owner]);
  const { value = 0, min, max, unit } = spec.fields[0] ?? {};
  const range = Math.max(Math.abs(value), unit === '°' ? 360 : view.visible.width);
  const color = resolveColor(spec.color ?? 'ink', INHERITED);
  const pad = pinned ? 0 : Math.min(2 * (spec.grabRadius ?? 0) * view.scale, 4 * view.width);
  const [left, top] = [rounded(anchor.x), rounded(anchor.y)];
  const tether = vec.sub(shown, anchor);
  const aside = vec.length(tether) > 4;
  return (
    <>
      <div
        className="carom-pad"
        // Smaller pads lie over larger ones.
        style={{ left, top, width: pad, height: pad, zIndex: -Math.round(pad) }}
        data-large={flag(pad > LARGEST_TOUCH_PAD)}
        data-raised={flag(quiet && aside && pad < SMALL_PAD)}
        {...listeners.pad}
      />
      <div
        className="carom-handle"
        style={{ left: rounded(shown.x), top: rounded(shown.y), color }}
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an <input> has one axis only
        role="slider"
        tabIndex={0}
        aria-label={spec.label}
        aria-describedby={props.helpId}
        aria-valuenow={value}
        aria-valuemin={min ?? -range}
        aria-valuemax={max ?? range}
        aria-valuetext={valueText(placed, props.words)}
        data-handle={spec.name ?? spec.label}
        data-shape={spec.shape}
        data-quiet={flag(quiet)}
        data-pinned={flag(pinned)}
        data-held={flag(props.held)}
        {...listeners.knob}
      />
      {aside && (
        <div
          className="carom-tether"
          style={{
            left,
            top,
            width: vec.length(tether) - 4,
            rotate: `${vec.toDeg(tether)}deg`,
            color,
          }}
        />
      )}
    </>
  );
}, looksTheSame);
