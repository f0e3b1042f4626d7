import type { Node } from 'konva/lib/Node';
import { useImperativeHandle, useLayoutEffect, useRef, useState } from 'react';
import type { ReactNode, Ref } from 'react';

type Settings = Readonly<Record<string, unknown>>;

/** Konva's attributes, beside React's own two props. */
export interface NodeProps extends Settings {
  readonly ref?: Ref<Node>;
  readonly children?: ReactNode;
}

function apply(node: Node, now: Settings, before: Settings): void {
  const changed = Object.keys({ ...before, ...now }).filter((key) => now[key] !== before[key]);
  const listener = changed.find((key) => /^on[A-Z]/.test(key));
  if (listener) throw new Error(`Konva nodes have no events in carom.js, but one has ${listener}`);
  if (changed.length > 0) node.setAttrs(Object.fromEntries(changed.map((key) => [key, now[key]])));
}

/** A Konva node that lives as long as the component, with its attributes kept to the props. */
export function useNode<Kind extends Node>(create: () => Kind, props: NodeProps): Kind {
  const { ref, children: _, ...settings } = props;
  const [node] = useState(create);
  const applied = useRef<Settings>({});
  useImperativeHandle(ref, () => node, [node]);
  useLayoutEffect(() => {
    apply(node, settings, applied.current);
    applied.current = settings;
  });
  useLayoutEffect(() => () => void node.destroy(), [node]);
  return node;
}
