// The part of react-konva that the kit uses. The real one needs React's reconciler, which is most
// of the weight that Preact saves. If the kit imports a name that is not here, the build fails.
import { Group as GroupNode } from 'konva/lib/Group';
import { Layer as LayerNode } from 'konva/lib/Layer';
import type { Node } from 'konva/lib/Node';
import { Shape as ShapeNode } from 'konva/lib/Shape';
import { Stage as StageNode } from 'konva/lib/Stage';
import { createContext, useContext, useLayoutEffect, useRef, type ReactElement } from 'react';
import { useNode, type NodeProps } from './use-node.ts';

interface Parent {
  add(child: Node): unknown;
}

const ParentContext = createContext<Parent | null>(null);

// Each node has an unseen element. React keeps those in the written order, and the nodes follow.
const nodesByMarker = new WeakMap<Element, Node>();

function useMarker(node: Node): { current: HTMLSpanElement | null } {
  const parent = useContext(ParentContext);
  const marker = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!marker.current) return;
    nodesByMarker.set(marker.current, node);
    if (!node.parent) parent?.add(node);
    const previous = marker.current.previousElementSibling;
    const before = (previous && nodesByMarker.get(previous)?.index) ?? -1;
    if (node.index !== before + 1) node.zIndex(node.index < before ? before : before + 1);
  });
  return marker;
}

function Branch({ node, children }: NodeProps & { node: Node & Parent }): ReactElement {
  return (
    <span ref={useMarker(node)}>
      <ParentContext.Provider value={node}>{children}</ParentContext.Provider>
    </span>
  );
}

export function Shape(props: NodeProps): ReactElement {
  return <span ref={useMarker(useNode(() => new ShapeNode(), props))} />;
}

export function Group(props: NodeProps): ReactElement {
  return <Branch node={useNode(() => new GroupNode(), props)}>{props.children}</Branch>;
}

export function Layer(props: NodeProps): ReactElement {
  return <Branch node={useNode(() => new LayerNode(), props)}>{props.children}</Branch>;
}

export function Stage({ className, ...props }: NodeProps & { className?: string }): ReactElement {
  const stage = useNode(() => new StageNode({ container: document.createElement('div') }), props);
  const container = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (container.current) stage.container(container.current);
  }, [stage]);
  return (
    <>
      <div ref={container} className={className} />
      <span hidden>
        <ParentContext.Provider value={stage}>{props.children}</ParentContext.Provider>
      </span>
    </>
  );
}
