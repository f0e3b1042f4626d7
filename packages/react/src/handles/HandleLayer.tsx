'use client';

import type { Vec } from '@carom/core';
import {
  memo,
  useContext,
  useId,
  useMemo,
  type NamedExoticComponent,
  type ReactElement,
} from 'react';
import { createPortal, flushSync } from 'react-dom';
import { useLatest } from '../hooks/use-latest.ts';
import { BeforeCommit } from '../picture/BeforeCommit.tsx';
import { NumbersSlotContext, usePicture } from '../picture/context.ts';
import type { FigureLayer } from '../picture/layer.ts';
import { useItems } from '../picture/use-items.ts';
import { HANDLE_TEXTS } from '../words/handles/index.ts';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { Knob } from './Knob.tsx';
import { NumberBoxes } from './NumberBoxes.tsx';
import { placeHandles } from './place.ts';
import { useGestures } from './use-gestures.ts';
import { useInspected } from './use-inspected.ts';

interface HandleLayerProps {
  readonly base: FigureLayer['handles'];
  /** Hears where the handles are about to be shown, and whether a pointer holds one. */
  readonly onPlace: (places: readonly Vec[], isHeld: boolean) => void;
  readonly onGesture: (active: boolean) => void;
}

/** The base layer's handles and those of the children, and under the picture the numbers of one. */
export const HandleLayer: NamedExoticComponent<HandleLayerProps> = /* @__PURE__ */ memo(
  function HandleLayer({ base, onPlace, onGesture }: HandleLayerProps): ReactElement {
    const { view, handles } = usePicture();
    const words = useWordsFrom(HANDLE_TEXTS);
    const own = useMemo(() => base?.(view, words) ?? [], [base, view, words]);
    const specs = own.concat(useItems(handles));
    const gestures = useGestures(specs, onGesture);
    const placed = placeHandles(specs, view, gestures.favoured);
    const places = placed.map((one) => one.shown);
    const { inspected, focus, open, listeners } = useInspected();
    const slot = useContext(NumbersSlotContext)?.current;
    const helpId = useId();
    const shown = inspected?.open && specs.find(({ id }) => id === inspected.id);
    const edit = (): void => {
      flushSync(open);
      slot?.querySelector('input')?.focus();
    };
    const owner = useLatest({ placed, gestures, focus, edit });

    return (
      <>
        <BeforeCommit run={() => onPlace(places, gestures.held !== null)} />
        <div className="carom-layer carom-handles" {...listeners}>
          <span id={helpId} hidden>
            {words.say('handle.help')}
          </span>
          {placed.map((one) => (
            <Knob
              key={one.spec.id}
              placed={one}
              held={gestures.held === one.spec.id}
              {...{ owner, helpId, view, words }}
            />
          ))}
        </div>
        {shown &&
          slot &&
          createPortal(
            <NumberBoxes
              key={shown.id}
              spec={shown}
              onType={(numbers) => gestures.type(shown, numbers)}
              onDone={() => inspected.element.focus()}
              onBlur={listeners.onBlur}
            />,
            slot,
          )}
      </>
    );
  },
);
