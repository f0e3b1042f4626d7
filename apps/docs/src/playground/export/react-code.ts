import { formatScene } from '../scene/format.ts';
import { propsOf } from '../share/settings.ts';
import { FIGURES, type SharedFigure } from './figure.ts';

/** A TSX module whose default export is the figure. */
export function reactCode({ scene, look, language }: SharedFigure): string {
  const { component } = FIGURES[look.mode];
  // Only text can hold a "<", and the code may end up inside a <script>.
  const literal = formatScene(scene, 'js').replaceAll('<', '\\u003c');
  return `import type { Scene } from '@carom/core';
import { ${component} } from '@carom/react';

const scene: Scene = ${literal};

export default function SceneFigure() {
  return <${component} defaultValue={scene} ${propsOf(look, language).join(' ')} />;
}
`;
}
