'use client';

import { useBrowserLayoutEffect } from '../hooks/use-browser-layout-effect.ts';
import { renderer } from '../renderers/current.ts';
import type { Registry } from './registry.ts';

/** Keeps `items` in the registry, in the place of the slot `node`, while the component is mounted. */
export function useRegistered<Item>(
  registry: Registry<Item>,
  items: readonly Item[],
  node: { readonly current: object | null },
): void {
  useBrowserLayoutEffect(() => {
    const slot = node.current;
    registry.set(node, items, () => (slot ? renderer.addressOf(slot) : []));
  }, [registry, items, node]);
  useBrowserLayoutEffect(() => () => registry.delete(node), [registry, node]);
}
