'use client';

import { Fragment, useId, useRef, useState, type CSSProperties, type ReactElement } from 'react';
import type { Size } from '../drawing/view.ts';
import { usePicture } from '../picture/context.ts';
import { useItems } from '../picture/use-registry.ts';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { FIGURE_TEXTS } from '../words/figure/index.ts';
import { Knob } from './Knob.tsx';
import { NumberBoxes } from './NumberBoxes.tsx';
import { placeHandles, type Placed } from './place.ts';
import { useGestures } from './use-gestures.ts';

interface HandleLayerProps {
  readonly frame: { readonly current: HTMLElement | null };
  readonly onGesture: (active: boolean) => void;
}

const BOXES: Size = { width: 350, height: 52 };

/** The corner for the number boxes: the one with the fewest handles in it. */
function emptiestCorner(placed: readonly Placed[], frame: Size): CSSProperties {
  const count = (right: boolean, top: boolean): number =>
    placed.filter(
      ({ shown: { x, y } }) =>
        (right ? frame.width - x : x) < BOXES.width && (top ? y : frame.height - y) < BOXES.height,
    ).length;
  const [bottomLeft, bottomRight, topLeft] = [
    count(false, false),
    count(true, false),
    count(false, true),
  ];
  if (topLeft < Math.min(bottomLeft, bottomRight)) return { left: 0, top: 0 };
  return bottomRight < bottomLeft ? { right: 0, bottom: 0 } : { left: 0, bottom: 0 };
}

/** Every handle that the figure's children have declared. */
export function HandleLayer({ frame, onGesture }: HandleLayerProps): ReactElement {
  const { view, handles } = usePicture();
  const specs = useItems(handles);
  const gestures = useGestures(frame, specs, onGesture);
  const placed = placeHandles(specs, view, gestures.favoured);
  const [focused, setFocused] = useState<{ id: string; element: HTMLElement } | null>(null);
  const layer = useRef<HTMLDivElement>(null);
  const helpId = useId();

  return (
    <div
      ref={layer}
      className="carom-layer carom-handles"
      onBlur={(event) => event.currentTarget.contains(event.relatedTarget) || setFocused(null)}
    >
      <span id={helpId} hidden>
        {useWordsFrom(FIGURE_TEXTS).say('handle.help')}
      </span>
      {placed.map((one) => (
        <Fragment key={one.spec.id}>
          <Knob
            placed={one}
            gestures={gestures}
            helpId={helpId}
            onFocus={(element) => setFocused({ id: one.spec.id, element })}
            onEdit={() => layer.current?.querySelector('input')?.focus()}
          />
          {focused?.id === one.spec.id && (
            <NumberBoxes
              spec={one.spec}
              corner={emptiestCorner(placed, view)}
              passive={gestures.held !== null}
              onType={(numbers) => gestures.type(one.spec, numbers)}
              onDone={() => focused.element.focus()}
            />
          )}
        </Fragment>
      ))}
    </div>
  );
}
