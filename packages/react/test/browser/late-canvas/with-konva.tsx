import { Figure } from '@carom/react';
import type Konva from 'konva';
import { useEffect, useRef } from 'react';
import { createRoot } from 'react-dom/client';
import { Rect } from 'react-konva';

function Page() {
  const node = useRef<Konva.Rect>(null);
  useEffect(() => void (document.title = `ref: ${node.current?.className}`), []);
  return (
    <Figure>
      <Rect ref={node} />
    </Figure>
  );
}

createRoot(document.getElementById('root') as Element).render(<Page />);
