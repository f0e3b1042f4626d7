// A page that never imports Konva. Its own node is written as the string that react-konva exports.
import { BallArcScene } from '@carom/react';
import { createElement, StrictMode, useEffect } from 'react';
import { createRoot } from 'react-dom/client';

function Own() {
  useEffect(
    () => void (document.title = `canvases: ${document.querySelectorAll('canvas').length}`),
  );
  return createElement('Rect', { x: 50, y: 110, width: 30, height: 30, fill: '#abcdef' });
}

createRoot(document.getElementById('root') as Element).render(
  <StrictMode>
    <BallArcScene>
      <Own />
    </BallArcScene>
  </StrictMode>,
);
