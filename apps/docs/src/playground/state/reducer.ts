import { vec, type Rect, type Scene } from '@carom/core';
import { itemAt, type Place } from '../scene/items.ts';
import { sameScene } from '../scene/link.ts';
import { homeCamera, middleOf } from '../scene/measures.ts';
import type { Editor, Version } from './editor.ts';
import type { Look } from './look.ts';

type Settings = Omit<Editor, 'scene' | 'past' | 'future'>;

export type Action =
  | { type: 'edit'; scene: Scene; selection?: Place | null; run?: string }
  | { type: 'type'; text: string; scene: Scene }
  | { type: 'open'; scene: Scene; look?: Look; work?: string }
  | { type: 'look'; change: Partial<Look> }
  | { type: 'restore'; editor: Editor }
  | { type: 'undo' | 'redo' | 'commit' }
  | ({ type: 'set' } & Partial<Settings>);

export const MOST_UNDO_STEPS = 200;

/** The camera stays where the user put it, unless the scene has a new view or is somewhere else. */
function cameraFor(scene: Scene, editor: Editor): Rect {
  const [before, after] = [homeCamera(editor.scene), homeCamera(scene)];
  if (JSON.stringify(scene.view) !== JSON.stringify(editor.scene.view)) return after;
  const sizeOf = ({ width, height }: Rect): number => Math.max(width, height);
  const farFrom = (rect: Rect): boolean =>
    Math.abs(Math.log2(sizeOf(after) / sizeOf(rect))) > 2 ||
    vec.distance(middleOf(after), middleOf(rect)) > sizeOf(rect) / 2;
  return farFrom(before) && farFrom(editor.camera) ? after : editor.camera;
}

function moveTo({ scene, selection }: Version, editor: Editor): Editor {
  return {
    ...editor,
    scene,
    selection: itemAt(scene, selection) ? selection : null,
    camera: cameraFor(scene, editor),
    draft: null,
    run: null,
    problem: null,
  };
}

function versionOf({ scene, selection }: Editor): Version {
  return { scene, selection };
}

function edit(editor: Editor, next: Version, run: string | null = null): Editor {
  if (sameScene(next.scene, editor.scene)) return { ...editor, draft: null };
  const goesOn = run !== null && run === editor.run;
  const past = goesOn ? editor.past : [...editor.past, versionOf(editor)].slice(-MOST_UNDO_STEPS);
  return { ...moveTo(next, editor), past, future: [], run };
}

export function reduce(editor: Editor, action: Action): Editor {
  const { past, future } = editor;
  switch (action.type) {
    case 'edit': {
      const { scene, selection = editor.selection, run } = action;
      const edited = edit(editor, { scene, selection }, run);
      // What was added or deleted was in view, so the camera has no cause to move.
      return action.selection === undefined ? edited : { ...edited, camera: editor.camera };
    }
    case 'commit': {
      const { draft: scene, selection, camera } = editor;
      return scene ? { ...edit(editor, { scene, selection }), camera } : editor;
    }
    case 'type': {
      const edited = edit(editor, { ...versionOf(editor), scene: action.scene }, 'json');
      return { ...edited, typed: { text: action.text, over: edited.scene, isValid: true } };
    }
    case 'open':
      return {
        ...edit(editor, { scene: action.scene, selection: null }),
        camera: homeCamera(action.scene),
        look: action.look ?? { ...editor.look, step: null, t: 0 },
        work: action.work ?? editor.work,
        typed:
          editor.typed?.isValid === false ? { ...editor.typed, over: { ...editor.scene } } : null,
        problem: null,
      };
    case 'look':
      return { ...editor, look: { ...editor.look, ...action.change } };
    case 'restore':
      return action.editor;
    case 'undo': {
      const last = past.at(-1);
      if (!last) return editor;
      const later = [versionOf(editor), ...future];
      return { ...moveTo(last, editor), past: past.slice(0, -1), future: later };
    }
    case 'redo': {
      const [next, ...rest] = future;
      if (!next) return editor;
      return { ...moveTo(next, editor), past: [...past, versionOf(editor)], future: rest };
    }
    default: {
      const { type: _, ...settings } = action;
      return { ...editor, ...settings };
    }
  }
}
