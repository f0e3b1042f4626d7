import {
  leastVersion,
  parseScene,
  samePhysics,
  vec,
  withAppearance,
  type Rect,
  type Scene,
} from '@carom/core';
import { itemAt } from '../scene/items.ts';
import { sameScene } from '../scene/link.ts';
import { homeCamera } from '../scene/measures.ts';
import { middleOf } from '../scene/rects.ts';
import { AT_REST, sceneToEdit, type Editor, type Moment, type Version } from './editor.ts';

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
  const left = selection.filter((place) => itemAt(scene, place));
  return {
    ...editor,
    ...AT_REST,
    scene,
    selection: left.length === selection.length ? selection : left,
    corner: selection === editor.selection ? editor.corner : null,
    camera: cameraFor(scene, editor),
    moment: null,
    run: null,
    problem: null,
    remark: null,
    instead: null,
  };
}

function versionOf({ scene, selection }: Editor): Version {
  return { scene, selection };
}

/** Makes a version the present one, as a step to undo. */
export function advance(editor: Editor, next: Version, run: string | null = null): Editor {
  if (sameScene(next.scene, editor.scene)) return { ...editor, ...AT_REST };
  const goesOn = run !== null && run === editor.run;
  const past = goesOn ? editor.past : [...editor.past, versionOf(editor)].slice(-MOST_UNDO_STEPS);
  return { ...moveTo(next, editor), past, future: [], run };
}

/**
 * The start of the run once a paused moment has been edited. That is the edited moment itself,
 * unless only its looks have changed, which the old start can take.
 */
export function startAfter(edited: Scene, start: Scene, moment: Moment | null): Scene {
  if (!moment || !samePhysics(edited, moment.scene)) return edited;
  // Once a pocket has taken a ball, places no longer tell which is which.
  const ballsMatch =
    edited.balls.length === start.balls.length || edited.balls === moment.scene.balls;
  return ballsMatch ? withAppearance(start, edited) : edited;
}

/** Takes an edit of what is on screen. One that makes a bad scene is reported, and changes nothing. */
export function edit(editor: Editor, next: Version, run?: string): Editor {
  const { moment } = editor;
  try {
    const edited = parseScene({ ...next.scene, version: leastVersion(next.scene) });
    if (sameScene(edited, sceneToEdit(editor))) return { ...editor, ...AT_REST };
    const scene = startAfter(edited, editor.scene, moment);
    const done = advance(editor, { ...next, scene }, run);
    if (!moment) return done;
    if (scene !== edited) return { ...done, moment: { ...moment, scene: edited } };
    return { ...done, remark: (words) => words.run.restarted(moment.time) };
  } catch (error) {
    return { ...editor, ...AT_REST, problem: { source: 'edit', error, scene: next.scene } };
  }
}

export function undo(editor: Editor): Editor {
  const { past, future } = editor;
  const last = past.at(-1);
  if (!last) return editor;
  return {
    ...moveTo(last, editor),
    notice: null,
    past: past.slice(0, -1),
    future: [versionOf(editor), ...future],
  };
}

export function redo(editor: Editor): Editor {
  const [next, ...future] = editor.future;
  if (!next) return editor;
  return { ...moveTo(next, editor), past: [...editor.past, versionOf(editor)], future };
}
