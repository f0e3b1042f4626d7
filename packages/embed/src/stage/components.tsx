// Stands in for react-konva in carom.js. The kit paints its own marks, and asks Konva only for a
// canvas, transforms and an order. A test holds these to the same picture as Konva's.
import { createContext, useContext, useImperativeHandle, useLayoutEffect } from 'react';
import { useRef, useState, type ReactElement, type ReactNode, type Ref } from 'react';
import { LayerNode, RootNode } from './layer.ts';
import { StageNode, type Attributes } from './node.ts';

interface NodeProps extends Attributes {
  readonly ref?: Ref<StageNode>;
  readonly children?: ReactNode;
}

interface Bound<Tag> {
  readonly node: StageNode;
  readonly element: Ref<Tag> & { current: Tag | null };
  readonly inside: ReactNode;
}

const ParentContext = createContext<StageNode | null>(null);

function useNode<Tag extends HTMLElement>(Kind: typeof StageNode, props: NodeProps): Bound<Tag> {
  const { ref, children, ...attributes } = props;
  const parent = useContext(ParentContext);
  const [node] = useState(() => new Kind(parent));
  const element = useRef<Tag>(null);
  useImperativeHandle(ref, () => node, [node]);
  useLayoutEffect(() => node.update(element.current, attributes));
  useLayoutEffect(() => () => node.update(null, {}), [node]);
  const inside = children ? <ParentContext value={node}>{children}</ParentContext> : null;
  return { node, element, inside };
}

// Inside a canvas an element is not shown.
export function Shape(props: NodeProps): ReactElement {
  const { element, inside } = useNode<HTMLSpanElement>(StageNode, props);
  return <span ref={element}>{inside}</span>;
}

export const Group = Shape;

export function Layer(props: NodeProps): ReactElement {
  const { node, element, inside } = useNode<HTMLCanvasElement>(LayerNode, props);
  // A phone may take the pixels of a tab in the background.
  useLayoutEffect(() => {
    const done = new AbortController();
    element.current?.addEventListener('contextrestored', () => node.changed(), done);
    return () => done.abort();
  }, [element, node]);
  return (
    <canvas ref={element} style={{ position: 'absolute', inset: 0 }}>
      {inside}
    </canvas>
  );
}

export function Stage({ className, ...props }: NodeProps & { className?: string }): ReactElement {
  const { element, inside } = useNode<HTMLDivElement>(RootNode, props);
  return (
    <div ref={element} className={className}>
      {inside}
    </div>
  );
}
