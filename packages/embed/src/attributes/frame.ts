import type { Rect } from '@carom/core';
import { SWEEP_TEXTS, type FrameProps, type Messages } from '@carom/react';
import { OTHER_KEYS } from '../words/other-keys.ts';
import { refuse, refuseWord, type Attribute, type AttributeTable } from './table.ts';
import { asFlag, flag, items, oneOf, plain, positive, toNumber } from './values.ts';

function view(attribute: Attribute): Rect {
  const [x = NaN, y = NaN, width = NaN, height = NaN, ...rest] = items(attribute.text).map(
    toNumber,
  );
  if (!Number.isNaN(x + y) && width > 0 && height > 0 && rest.length === 0) {
    return { x, y, width, height };
  }
  return refuse(attribute, { key: 'expected.view' });
}

function ratio(attribute: Attribute): number {
  const [width = NaN, height = 1, ...rest] = plain(attribute.text).split(/[/:]/).map(toNumber);
  if (width > 0 && height > 0 && rest.length === 0) return width / height;
  return refuse(attribute, { key: 'expected.ratio' });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function messages(attribute: Attribute): Partial<Messages> {
  const given = parseJson(attribute.text);
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    return refuse(attribute, { key: 'expected.messages' });
  }
  for (const [key, text] of Object.entries(given)) {
    if (!Object.hasOwn(SWEEP_TEXTS.en, key) && !OTHER_KEYS.includes(key))
      refuseWord(attribute, key, { key: 'known.keys' });
    if (typeof text !== 'string') {
      refuse(
        { name: `${attribute.name}.${key}`, text: JSON.stringify(text) },
        { key: 'expected.text' },
      );
    }
  }
  return given;
}

/** What every element takes: its frame, its view and its words. */
export const FRAME_ATTRIBUTES: AttributeTable<FrameProps> = {
  title: ({ text }) => ({ title: text }),
  label: ({ text }) => ({ label: text || undefined }),
  theme: (given) => ({ theme: oneOf(given, ['page', 'system', 'light', 'dark']) }),
  view: (given) => ({ view: view(given) }),
  'aspect-ratio': (given) => ({ aspectRatio: ratio(given) }),
  'y-up': (given) => ({ yUp: flag(given) }),
  grid: (given) => ({ grid: asFlag(given) ?? positive(given) }),
  axes: (given) => ({ axes: flag(given) }),
  'pan-zoom': (given) => ({ panZoom: flag(given) }),
  messages: (given) => ({ messages: messages(given) }),
};
