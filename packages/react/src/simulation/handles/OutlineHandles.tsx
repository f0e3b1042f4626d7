'use client';

import { moveOutline, outlineGeometry, vec } from '@carom/core';
import type { Scene, SceneOutline, Vec } from '@carom/core';
import { useRef, type ReactElement } from 'react';
import { DeclaredAll } from '../../handles/Declared.tsx';
import { pointSpec } from '../../handles/Handle.tsx';
import { isLocked, type LockProps } from '../../handles/locks.ts';
import type { SceneState } from '../../hooks/use-scene.ts';
import { obstacleName } from '../../sweep/names.ts';
import { targetsOf } from '../../sweep/targets.ts';
import { HANDLE_TEXTS } from '../../words/handles/index.ts';
import { useWordsFrom } from '../../words/LocaleProvider.tsx';
import { CROWD } from '../marks/look.ts';

interface OutlineHandlesProps {
  readonly state: Pick<SceneState, 'scene' | 'change' | 'commit'>;
  readonly locks: LockProps;
}

const FEW = 3;

/** The middle of a thin outline is where the balls are, so its handle sits on the wall. */
function anchorOf(outline: SceneOutline): Vec | undefined {
  if (outline.solid && 'center' in outline) return outline.center;
  return outlineGeometry(outline).pieces[0]?.from;
}

function moved(outline: SceneOutline, by: Vec): SceneOutline {
  const { pivot } = outline;
  return { ...moveOutline(outline, { by }), ...(pivot && { pivot: vec.add(pivot, by) }) };
}

/** One handle on each outline, which moves the whole of it. */
export function OutlineHandles({ state, locks }: OutlineHandlesProps): ReactElement {
  const { scene } = state;
  const { outlines = [], obstacles } = scene;
  const words = useWordsFrom(HANDLE_TEXTS);
  const targets = targetsOf(scene);
  // Each move starts from the outline as it was taken, so that Escape restores every digit.
  const held = useRef<{ name: string; outline: SceneOutline; at: Vec } | null>(null);
  // To lock the obstacles is to lock every wall.
  const locked = isLocked('obstacles', { locked: locks.locked }) || locks.locked;

  // oxlint-disable-next-line react/refs -- only the handles' callbacks read it
  const specs = outlines.slice(0, CROWD).flatMap((outline, index) => {
    const name = `outlines.${index}`;
    const value = !isLocked(name, { locked, unlocked: locks.unlocked }) && anchorOf(outline);
    if (!value) return [];
    const edited = (to: Vec, isLast: boolean): Scene => {
      const start = held.current?.name === name ? held.current : { name, outline, at: value };
      const isBack = vec.distance(to, start.at) === 0;
      held.current = isBack || isLast ? null : start;
      const next = isBack ? start.outline : moved(start.outline, vec.sub(to, start.at));
      return { ...scene, outlines: outlines.map((old, at) => (at === index ? next : old)) };
    };
    const owner = obstacleName(targets, obstacles.length + index, words);
    const spec = pointSpec({
      name,
      value,
      label: words.say('handle.place', { name: owner }),
      color: 'obstacle',
      unit: scene.units?.length,
      quiet: outlines.length > FEW,
      onChange: (to) => state.change(edited(to, false)),
      onCommit: (to) => state.commit(edited(to, true)),
    });
    return [{ ...spec, id: name }];
  });
  return <DeclaredAll specs={specs} />;
}
