'use client';

import { parseSceneObject, type Scene } from '@carom/core';
import { useMemo } from 'react';
import { attempt } from '../attempt.ts';
import { PARSE_SCENE } from '../later.ts';
import { useDeferred } from './deferred.ts';
import { useControllable } from './use-controllable.ts';

/** A scene as a prop, owned by the parent or by the figure. */
export interface SceneProps {
  /** Makes the figure controlled: it shows this scene and no other. */
  readonly value?: Scene;
  /** The scene an uncontrolled figure opens on. */
  readonly defaultValue?: Scene;
  /** Called on every move. */
  readonly onValueChange?: (scene: Scene) => void;
  /** Called at the end of a gesture that changed something, with the last scene offered. */
  readonly onValueCommit?: (scene: Scene) => void;
}

/** A checked scene, and the ways to edit it. */
export interface SceneState {
  /** Empty while there is an error. */
  readonly scene: Scene;
  /** What is wrong with the scene that was given. Pass it to `Figure`. */
  readonly error: Error | null;
  readonly change: (scene: Scene) => void;
  readonly commit: (scene: Scene) => void;
}

const EMPTY: Scene = { version: 1, balls: [], obstacles: [] };

/** Untyped code may give text. Plain JSON is read at once, and the rest waits for `parseScene`. */
function readMeanwhile(given: unknown): Scene {
  if (typeof given !== 'string') return parseSceneObject(given);
  return attempt(() => parseSceneObject(JSON.parse(given))).value ?? EMPTY;
}

/** The scene of a figure that takes `SceneProps`. It opens on `fallback` if they give none. */
export function useScene(props: SceneProps, fallback: Scene = EMPTY): SceneState {
  const { value, defaultValue = fallback, onValueChange, onValueCommit } = props;
  const [given, change] = useControllable(value, defaultValue, onValueChange);
  const isText = typeof given === 'string';
  const parseScene = useDeferred(PARSE_SCENE, isText);
  const read = (isText && parseScene) || readMeanwhile;
  const checked = useMemo(() => attempt(() => read(given)), [read, given]);
  return {
    scene: checked.value ?? EMPTY,
    error: checked.error,
    change,
    commit: (scene) => onValueCommit?.(scene),
  };
}
