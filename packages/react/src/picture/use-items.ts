'use client';

import { useSyncExternalStore } from 'react';
import type { Registry } from './registry.ts';

/** The registry's items, rendering again when they change. */
export function useItems<Item>(registry: Registry<Item>): readonly Item[] {
  useSyncExternalStore(registry.subscribe, registry.version, registry.version);
  return registry.items();
}
