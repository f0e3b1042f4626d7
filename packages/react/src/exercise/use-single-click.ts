'use client';

import { useRef, type KeyboardEvent, type MouseEvent } from 'react';
import { consume } from '../controls/keys.ts';

interface Listeners {
  readonly onClickCapture: (event: MouseEvent) => void;
  readonly onKeyDownCapture: (event: KeyboardEvent) => void;
}

function isOwnButton({ target }: MouseEvent | KeyboardEvent): boolean {
  return target instanceof Element && target.matches('.carom-sheet > .carom-row > button');
}

/**
 * Makes a double click or a held key on an exercise's button one press. The second would land on
 * "Start again", or on whatever the feedback has moved under the pointer, and wipe that feedback.
 */
export function useSingleClick(): Listeners {
  const beganOnButton = useRef(false);
  return {
    onClickCapture(event) {
      if (event.detail <= 1) beganOnButton.current = isOwnButton(event);
      else if (beganOnButton.current) consume(event);
    },
    onKeyDownCapture(event) {
      if (event.repeat && event.key === 'Enter' && isOwnButton(event)) consume(event);
    },
  };
}
