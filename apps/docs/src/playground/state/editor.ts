import type { Rect, Scene } from '@carom/core';
import type { Place } from '../scene/items.ts';
import { homeCamera } from '../scene/measures.ts';
import { PLAIN_LOOK, type Look } from './look.ts';

/** What undo brings back. */
export interface Version {
  readonly scene: Scene;
  readonly selection: Place | null;
}

/** Something that could not be opened or done. The work is as it was. */
export interface Problem {
  readonly source: 'link' | 'file' | 'paste' | 'edit';
  readonly name?: string;
  readonly error: unknown;
}

/** Text in the JSON pane, which stands until the scene is changed some other way. */
export interface Typed {
  readonly text: string;
  readonly over: Scene;
  readonly isValid: boolean;
}

export interface Editor extends Version {
  /** Names this piece of work, so that the tab's history can tell an older address of it from another's. */
  readonly work: string;
  readonly past: readonly Version[];
  readonly future: readonly Version[];
  /** The scene in the middle of a drag. */
  readonly draft: Scene | null;
  /** Edits in a row with the same name are one step to undo, like the letters of a title. */
  readonly run: string | null;
  readonly camera: Rect;
  readonly look: Look;
  readonly snap: boolean;
  /** Of the grid, in the scene's units. Null follows the zoom. */
  readonly spacing: number | null;
  readonly typed: Typed | null;
  readonly problem: Problem | null;
}

export function newWork(): string {
  return Math.random().toString(36).slice(2);
}

export function newEditor(scene: Scene, look: Look = PLAIN_LOOK): Editor {
  return {
    work: newWork(),
    scene,
    selection: null,
    past: [],
    future: [],
    draft: null,
    run: null,
    camera: homeCamera(scene),
    look,
    snap: false,
    spacing: null,
    typed: null,
    problem: null,
  };
}
