import type { Rect, Scene, Vec } from '@carom/core';
import type { PenPoint } from '../drawing/pen.ts';
import type { Move } from '../kinds/facts.ts';
import type { Place } from '../scene/items.ts';
import { homeCamera } from '../scene/measures.ts';
import type { Words } from '../words/en.ts';
import { PLAIN_LOOK, type Look } from './look.ts';

/** What a press in the picture does. */
export type Tool = 'move' | 'several' | 'pen' | 'freehand';

/** What undo brings back. */
export interface Version {
  readonly scene: Scene;
  readonly selection: readonly Place[];
}

/** Something that could not be opened or done. The work is as it was. */
export interface Problem {
  readonly source: 'link' | 'file' | 'paste' | 'edit';
  readonly name?: string;
  readonly error: unknown;
  /** The scene that was refused, as far as it could be read. */
  readonly scene?: unknown;
}

/** Text in the JSON pane, which stands until the scene is changed some other way. */
export interface Typed {
  readonly text: string;
  readonly over: Scene;
  readonly isValid: boolean;
}

/** A run that is paused after its start. */
export interface Moment {
  readonly scene: Scene;
  readonly time: number;
}

/** What the last edit did that its author might not expect. */
export type Remark = (words: Words) => string;

export interface Editor extends Version {
  /** Names this piece of work, so that the tab's history can tell an older address of it from another's. */
  readonly work: string;
  /** How many scenes have been opened. Each starts paused. */
  readonly opened: number;
  readonly past: readonly Version[];
  readonly future: readonly Version[];
  /** The corner in hand, of the one outline that is selected. */
  readonly corner: number | null;
  readonly moment: Moment | null;
  /** The scene in the middle of a drag, and the move that made it if whole items are moving. */
  readonly draft: { readonly scene: Scene; readonly move?: Partial<Move> } | null;
  /** Edits in a row with the same name are one step to undo, like the letters of a title. */
  readonly run: string | null;
  readonly tool: Tool;
  readonly pen: readonly PenPoint[];
  /** Where the pen's next point would go. */
  readonly penTip: Vec | null;
  /** The line that a drag is drawing: a freehand stroke, or the edge of what it selects. */
  readonly stroke: readonly Vec[];
  readonly camera: Rect;
  readonly look: Look;
  readonly snap: boolean;
  /** Of the grid, in the scene's units. Null follows the zoom. */
  readonly spacing: number | null;
  readonly typed: Typed | null;
  readonly problem: Problem | null;
  readonly remark: Remark | null;
  /** After a typed number has restarted the run: the old start with that number. */
  readonly instead: Scene | null;
  /** What an opened file brought and skipped. It stays until it is dismissed, or the import is undone. */
  readonly notice: Remark | null;
}

/** The editor's state while no gesture is under way. */
export const AT_REST = { draft: null, stroke: [] } as const;

export function newWork(): string {
  return Math.random().toString(36).slice(2);
}

export function newEditor(scene: Scene, look: Look = PLAIN_LOOK): Editor {
  return {
    ...AT_REST,
    work: newWork(),
    opened: 0,
    scene,
    selection: [],
    past: [],
    future: [],
    corner: null,
    moment: null,
    run: null,
    tool: 'move',
    pen: [],
    penTip: null,
    camera: homeCamera(scene),
    look,
    snap: false,
    spacing: null,
    typed: null,
    problem: null,
    remark: null,
    instead: null,
    notice: null,
  };
}

/** What every edit starts from: the moment at which the run is paused, or else its start. */
export function sceneToEdit({ moment, scene }: Editor): Scene {
  return moment?.scene ?? scene;
}

export function sceneInHand(editor: Editor): Scene {
  return editor.draft?.scene ?? sceneToEdit(editor);
}
