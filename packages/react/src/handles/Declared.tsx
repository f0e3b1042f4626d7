'use client';

import { useId, useMemo, useRef, type ReactElement } from 'react';
import { checkNumbers } from '../drawing/check.ts';
import { usePicture } from '../picture/context.ts';
import type { HandleSpec } from '../picture/handle-spec.ts';
import { Slot } from '../picture/Slot.tsx';
import { useRegistered } from '../picture/use-registry.ts';

interface DeclaredAllProps {
  /** Their ids need differ only from each other's. */
  readonly specs: readonly HandleSpec[];
}

// The empty slot holds the handles' place in the tree, which is their place in the Tab order.
function Placeholder({ specs }: DeclaredAllProps): ReactElement {
  const node = useRef<object>(null);
  const prefix = useId();
  const items = useMemo(
    () => specs.map((spec) => ({ ...spec, id: prefix + spec.id })),
    [specs, prefix],
  );
  useRegistered(usePicture().handles, items, node);
  return <Slot node={node} />;
}

/** Tells the figure of some handles, which it then puts in the DOM. */
export function DeclaredAll({ specs }: DeclaredAllProps): ReactElement | null {
  const { medium } = usePicture();
  for (const { at, name, label } of specs) checkNumbers({ value: at }, name ?? label);
  const free = specs.filter(({ locked }) => !locked);
  return medium === 'still' || free.length === 0 ? null : <Placeholder specs={free} />;
}

/** The same for one handle. */
export function Declared({ spec }: { readonly spec: Omit<HandleSpec, 'id'> }): ReactElement {
  return <DeclaredAll specs={[{ ...spec, id: '' }]} />;
}
