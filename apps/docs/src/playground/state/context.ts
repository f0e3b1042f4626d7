import { createContext, createElement, useContext, useMemo, useState } from 'react';
import type { Dispatch, ReactElement, ReactNode } from 'react';
import { AT_REST, type Editor } from './editor.ts';
import type { Action } from './reducer.ts';

export type EditorAccess = readonly [Editor, Dispatch<Action>];

export const EditorContext = createContext<EditorAccess | null>(null);
const LiveContext = createContext<EditorAccess | null>(null);

/** The editor as it was before the gesture under way, unless the caller is inside `Live`. */
export function useEditor(): EditorAccess {
  const access = useContext(EditorContext);
  if (!access) throw new Error('useEditor works only inside <Playground>.');
  return access;
}

/** Most of the page does not show a drag, and so is not rendered at each of its moves. */
export function EditorProvider(props: {
  readonly access: EditorAccess;
  readonly children: ReactNode;
}): ReactElement {
  const [editor, dispatch] = props.access;
  const now: Editor = { ...editor, ...AT_REST, penTip: null };
  const [kept, keep] = useState(now);
  if (Object.entries(now).some(([key, value]) => value !== Reflect.get(kept, key))) keep(now);
  const atRest = useMemo((): EditorAccess => [kept, dispatch], [kept, dispatch]);
  const inner = createElement(EditorContext, { value: atRest }, props.children);
  return createElement(LiveContext, { value: props.access }, inner);
}

/** Its children see every move of a gesture. */
export function Live({ children }: { readonly children: ReactNode }): ReactElement {
  return createElement(EditorContext, { value: useContext(LiveContext) }, children);
}
