import { createContext, useContext, type Dispatch } from 'react';
import type { Editor } from './editor.ts';
import type { Action } from './reducer.ts';

export type EditorAccess = readonly [Editor, Dispatch<Action>];

export const EditorContext = createContext<EditorAccess | null>(null);

export function useEditor(): EditorAccess {
  const access = useContext(EditorContext);
  if (!access) throw new Error('useEditor works only inside <Playground>.');
  return access;
}
