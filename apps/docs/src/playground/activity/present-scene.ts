import type { Scene } from '@carom/core';
import { BALL_ARC_SCENE } from '@carom/react';
import { keepSession, loadSession, storeSession } from '../address/session.ts';
import { newEditor, type Editor } from '../state/editor.ts';
import type { Mode } from '../state/look.ts';
import { reduce } from '../state/reducer.ts';
import { goTo } from './address.ts';

const sceneEditor = (): Editor => loadSession()?.editor ?? newEditor(BALL_ARC_SCENE);

/** The scene that the playground's other modes show. */
export const presentScene = (): Scene => sceneEditor().scene;

/** Goes to another mode. A scene given opens over the present one, which undo brings back. */
export function leaveFor(mode: Mode, scene?: Scene): void {
  const opened = scene ? reduce(sceneEditor(), { type: 'open', scene }) : sceneEditor();
  keepSession(reduce(opened, { type: 'look', change: { mode } }));
  storeSession();
  goTo('');
}
