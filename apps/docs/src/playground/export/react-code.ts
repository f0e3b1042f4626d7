import { formatScene } from '../scene/format.ts';
import type { SharedFigure } from './figure.ts';

/** A TSX module whose default export is the figure. */
export function reactCode(figure: SharedFigure): string {
  const { scene, look, language, theme, movable, controls, autoplay } = figure;
  const name = look.mode === 'simulation' ? 'Simulation' : 'SweptBalls';
  const props = [
    'defaultValue={scene}',
    `locale="${language}"`,
    `theme="${theme}"`,
    look.show.length > 0 && `show={{ ${look.show.map((part) => `${part}: true`).join(', ')} }}`,
    look.step !== null && `defaultStep={${look.step}}`,
    { all: false, balls: "locked={['obstacles']}", none: 'locked' }[movable],
    !controls && 'controls={false}',
    look.mode === 'simulation' && autoplay && 'autoPlay',
  ];
  // Only the title can hold a "<", and the code may end up inside a <script>.
  const literal = formatScene(scene, 'js').replaceAll('<', '\\u003c');
  return `import type { Scene } from '@carom/core';
import { ${name} } from '@carom/react';

const scene: Scene = ${literal};

export default function SceneFigure() {
  return <${name} ${props.filter(Boolean).join(' ')} />;
}
`;
}
