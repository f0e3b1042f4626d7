import type { LabSettings, SimulationProps } from '@carom/react';
import { refuse, type Attribute, type AttributeTable } from './table.ts';
import { hyphenated, items, positive, toNumber } from './values.ts';

function numbers(attribute: Attribute, count: number): number[] {
  const list = items(attribute.text).map(toNumber);
  if (list.length === count && !list.some(Number.isNaN)) return list;
  return refuse(attribute, { key: 'expected.numbers', values: { count } });
}

/** How the laboratory is set. It checks the names in `sliders` and `graphs` itself, against the scene. */
export const LAB_ATTRIBUTES: AttributeTable<SimulationProps> = {
  sliders: ({ text }) => ({ sliders: items(text) }),
  graphs: ({ text }) => ({ graphs: items(text) }),
  ruler: (given) => ({ ruler: numbers(given, 4) }),
  protractor: (given) => ({ protractor: numbers(given, 6) }),
  'strobe-seconds': (given) => ({ strobeSeconds: positive(given) }),
  'pressure-on': ({ text }) => ({ pressureOn: text.trim() }),
};

/** The attributes that ask for these settings. */
export function labAttributes(settings: LabSettings): Record<string, string> {
  return Object.fromEntries(
    Object.entries(settings).map(([name, value]) => [hyphenated(name), [value].flat().join(' ')]),
  );
}
