// What a still picture may render of a figure's children. React DOM renders it, and would take a
// react-konva node, which is an element named by a string, for an HTML tag.
import { Children, cloneElement, Fragment, isValidElement, type ReactNode } from 'react';

const STILL = /* @__PURE__ */ new WeakSet<object>();

/** Vouches that a component returns no Konva nodes in a still picture, and can be mounted twice. */
export function drawnStill<Component extends object>(component: Component): Component {
  STILL.add(component);
  return component;
}

/** For a server. A user's component that returns Konva nodes is wrapped in `CanvasOnly` there. */
export function withoutKonva(children: ReactNode): ReactNode {
  return Children.map(children, (child) => {
    if (!isValidElement<{ children?: ReactNode }>(child)) return child;
    const inner = child.props.children;
    if (typeof child.type === 'string') return withoutKonva(inner);
    const wraps = Array.isArray(inner) || isValidElement(inner);
    return wraps && typeof child.type !== 'function'
      ? cloneElement(child, undefined, withoutKonva(inner))
      : child;
  });
}

/** For a browser that is waiting for Konva. Nothing is known there of a user's components. */
export function onlyMarks(children: ReactNode): ReactNode {
  return Children.map(children, (child) => {
    if (!isValidElement<{ children?: ReactNode }>(child)) return null;
    const { type, props } = child;
    if (typeof type === 'string' || type === Fragment) return onlyMarks(props.children);
    return STILL.has(type) ? child : null;
  });
}
