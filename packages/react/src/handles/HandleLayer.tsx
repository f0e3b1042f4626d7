'use client';

import { useContext, useId, type ReactElement } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { NumbersSlotContext, usePicture } from '../picture/context.ts';
import { useItems } from '../picture/use-items.ts';
import { HANDLE_TEXTS } from '../words/handles/index.ts';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { Knob } from './Knob.tsx';
import { NumberBoxes } from './NumberBoxes.tsx';
import { placeHandles } from './place.ts';
import { useGestures } from './use-gestures.ts';
import { useInspected } from './use-inspected.ts';

interface HandleLayerProps {
  readonly frame: { readonly current: HTMLElement | null };
  readonly onGesture: (active: boolean) => void;
}

/** Every handle that the figure's children have declared, and under the picture the numbers of one. */
export function HandleLayer({ frame, onGesture }: HandleLayerProps): ReactElement {
  const { view, handles } = usePicture();
  const specs = useItems(handles);
  const gestures = useGestures(frame, specs, onGesture);
  const placed = placeHandles(specs, view, gestures.favoured);
  const { inspected, focus, open, ...listeners } = useInspected();
  const slot = useContext(NumbersSlotContext)?.current;
  const helpId = useId();
  const shown = inspected?.open && specs.find(({ id }) => id === inspected.id);
  const edit = (): void => {
    flushSync(open);
    slot?.querySelector('input')?.focus();
  };

  return (
    <>
      <div className="carom-layer carom-handles" {...listeners}>
        <span id={helpId} hidden>
          {useWordsFrom(HANDLE_TEXTS).say('handle.help')}
        </span>
        {placed.map((one) => (
          <Knob
            key={one.spec.id}
            placed={one}
            gestures={gestures}
            helpId={helpId}
            onFocus={(element) => focus(one.spec.id, element)}
            onEdit={edit}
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
}
