import { CaromError, encodeScene, type Scene } from '@carom/core';
import { withBase } from '@rspress/core/runtime';
import type { ReactElement } from 'react';
import { useRoute, useWords } from './language.ts';
import { WORDS } from './words.ts';

// A figure may pass through a state that is no scene. The playground then opens on its own.
function fragmentOf(scene: Scene): string {
  if (scene.balls.length + scene.obstacles.length === 0) return '';
  try {
    return `#${encodeScene(scene)}`;
  } catch (error) {
    if (error instanceof CaromError) return '';
    throw error;
  }
}

/** Opens a figure's scene as it now stands. The new tab keeps the reader's place in the lesson. */
export function PlaygroundLink({ scene }: { readonly scene: Scene }): ReactElement {
  const words = useWords(WORDS).playground;
  const page = withBase(useRoute()('/playground.html'));
  return (
    // Node and a browser may differ in the last digit of a sine, and so in the fragment.
    <a href={page + fragmentOf(scene)} target="_blank" title={words.title} suppressHydrationWarning>
      {words.text}
      <span aria-hidden> ↗</span>
    </a>
  );
}
