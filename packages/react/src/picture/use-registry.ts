'use client';

import { useSyncExternalStore } from 'react';
import { useBrowserLayoutEffect } from '../hooks/use-browser-layout-effect.ts';
import type { Registry, TreeNode } from './registry.ts';

/** Keeps `item` in the registry, in the place of `node`, while the component is mounted. */
export function useRegistered<Item>(
  registry: Registry<Item>,
  item: Item,
  node: { readonly current: TreeNode | null },
): void {
  useBrowserLayoutEffect(() => registry.set(node, item, node.current), [registry, item, node]);
  useBrowserLayoutEffect(() => () => registry.delete(node), [registry, node]);
}

/** The registry's items, rendering again when they change. */
export function useItems<Item>(registry: Registry<Item>): readonly Item[] {
  useSyncExternalStore(registry.subscribe, registry.version, registry.version);
  return registry.items();
}
