'use client';

import type Konva from 'konva';
import { useId, useMemo, useRef, type ReactElement } from 'react';
import { Group } from 'react-konva';
import { checkNumbers } from '../drawing/check.ts';
import { usePicture } from '../picture/context.ts';
import { useRegistered } from '../picture/use-registry.ts';
import type { HandleSpec } from '../picture/handle-spec.ts';

interface DeclaredProps {
  readonly spec: Omit<HandleSpec, 'id'>;
}

// The empty group holds the handle's place in the tree, which is its place in the Tab order.
function Placeholder({ spec }: DeclaredProps): ReactElement {
  const node = useRef<Konva.Group>(null);
  const id = useId();
  const item = useMemo(() => ({ ...spec, id }), [spec, id]);
  useRegistered(usePicture().handles, item, node);
  return <Group ref={node} listening={false} />;
}

/** Tells the figure of a handle, which it then puts in the DOM. */
export function Declared({ spec }: DeclaredProps): ReactElement | null {
  const { medium } = usePicture();
  checkNumbers({ value: spec.at }, spec.name ?? spec.label);
  return medium === 'still' || spec.locked ? null : <Placeholder spec={spec} />;
}
