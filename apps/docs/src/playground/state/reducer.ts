import type { Scene } from '@carom/core';
import { penOutline } from '../drawing/pen.ts';
import { isAmong, pathOf, type Item, type Place } from '../scene/items.ts';
import { homeCamera } from '../scene/measures.ts';
import { withNewItems } from '../scene/placing.ts';
import { AT_REST, sceneToEdit, type Editor, type Remark, type Tool } from './editor.ts';
import { advance, edit, redo, undo } from './history.ts';
import type { Look } from './look.ts';

type Settings = Omit<Editor, 'scene' | 'selection' | 'past' | 'future' | 'tool'>;

export type Action =
  | {
      type: 'edit';
      scene: Scene;
      selection?: readonly Place[];
      corner?: number;
      run?: string;
      instead?: Scene;
    }
  | { type: 'add'; items: readonly Item[] }
  | { type: 'type'; text: string; scene: Scene }
  | { type: 'open'; scene: Scene; look?: Look; work?: string; notice?: Remark }
  | { type: 'select'; places: readonly Place[] }
  | { type: 'toggle'; place: Place }
  | { type: 'tool'; tool: Tool; closed?: boolean }
  | { type: 'look'; change: Partial<Look> }
  | { type: 'restore'; editor: Editor }
  | { type: 'undo' | 'redo' | 'commit' | 'instead' }
  | ({ type: 'set' } & Partial<Settings>);

function select(editor: Editor, selection: readonly Place[]): Editor {
  const isSame = selection.map(pathOf).join() === editor.selection.map(pathOf).join();
  return isSame ? editor : { ...editor, selection, corner: null };
}

/** What was added, dragged or deleted was in view, so the camera has no cause to move. */
function editInView(editor: Editor, scene: Scene, selection: readonly Place[]): Editor {
  return { ...edit(editor, { scene, selection }), camera: editor.camera };
}

function add(editor: Editor, items: readonly Item[]): Editor {
  const { scene, selection } = withNewItems(sceneToEdit(editor), items);
  return editInView(editor, scene, selection);
}

/** Putting the pen down keeps what it has drawn. */
function takeTool(editor: Editor, tool: Tool, closed: boolean = false): Editor {
  const outline = penOutline(editor.pen, closed);
  const done = outline ? add(editor, [outline]) : editor;
  const selection = tool === 'pen' || tool === 'freehand' ? [] : done.selection;
  return { ...done, ...AT_REST, tool, selection, pen: [], penTip: null };
}

export function reduce(editor: Editor, action: Action): Editor {
  const { selection, typed } = editor;
  switch (action.type) {
    case 'edit': {
      const done = action.selection
        ? editInView(editor, action.scene, action.selection)
        : edit(editor, { scene: action.scene, selection }, action.run);
      return { ...done, corner: action.corner ?? done.corner, instead: action.instead ?? null };
    }
    case 'instead':
      return editor.instead ? edit(undo(editor), { scene: editor.instead, selection }) : editor;
    case 'add':
      return add(takeTool(editor, 'move'), action.items);
    case 'commit':
      return editor.draft ? editInView(editor, editor.draft.scene, selection) : editor;
    case 'type': {
      const done = edit(editor, { scene: action.scene, selection }, 'json');
      return { ...done, typed: { text: action.text, over: done.scene, isValid: true } };
    }
    case 'open':
      return {
        ...advance(takeTool(editor, 'move'), { scene: action.scene, selection: [] }),
        camera: homeCamera(action.scene),
        look: action.look ?? { ...editor.look, step: null, t: 0 },
        work: action.work ?? editor.work,
        opened: editor.opened + 1,
        // Unfinished text is kept for its author, but no longer stands for the scene.
        typed: typed?.isValid === false ? { ...typed, over: { ...editor.scene } } : null,
        problem: null,
        notice: action.notice ?? null,
      };
    case 'select':
      return select(editor, action.places);
    case 'toggle': {
      const others = selection.filter((place) => !isAmong([action.place], place));
      return select(editor, others.length < selection.length ? others : [...others, action.place]);
    }
    case 'tool':
      return takeTool(editor, action.tool, action.closed);
    case 'look':
      return { ...editor, look: { ...editor.look, ...action.change } };
    case 'restore':
      return action.editor;
    case 'undo':
      return editor.pen.length > 0 ? { ...editor, pen: editor.pen.slice(0, -1) } : undo(editor);
    case 'redo':
      return redo(editor);
    default: {
      const { type: _, ...settings } = action;
      return { ...editor, ...settings };
    }
  }
}
