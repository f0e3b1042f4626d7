import type { Rect, Scene } from '@carom/core';
import { USUAL_SHARING, type Sharing } from '../export/figure.ts';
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
  readonly message: string;
}

/** Text in the JSON pane, which stands until the scene is changed some other way. */
export interface Typed {
  readonly text: string;
  readonly over: Scene;
  readonly error: string | null;
}

export interface Editor extends Version {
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
  readonly sharing: Sharing;
  readonly typed: Typed | null;
  readonly problem: Problem | null;
}

export function newEditor(scene: Scene, look: Look = PLAIN_LOOK): Editor {
  return {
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
    sharing: USUAL_SHARING,
    typed: null,
    problem: null,
  };
}
