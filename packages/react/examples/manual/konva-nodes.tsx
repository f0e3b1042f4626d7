import type { Vec } from '@carom/core';
import { CanvasOnly, Figure, Handle, usePalette, useView } from '@carom/react';
import { createContext, useContext, useState, type ReactElement } from 'react';
import { Rect, Star } from 'react-konva';

const Points = createContext(5);

function Prize({ at }: { at: Vec }): ReactElement {
  const { gold } = usePalette();
  const pixel = 1 / useView().scale;
  const numPoints = useContext(Points);
  return (
    <Star
      {...at}
      numPoints={numPoints}
      innerRadius={16 * pixel}
      outerRadius={32 * pixel}
      fill={gold}
      listening={false}
    />
  );
}

export function KonvaNodes(): ReactElement {
  const [at, setAt] = useState({ x: 100, y: 40 });
  return (
    <Points.Provider value={7}>
      <Figure view={{ x: 0, y: 0, width: 200, height: 80 }}>
        <Rect x={20} y={20} width={160} height={40} fill="#8882" listening={false} />
        <CanvasOnly>
          <Prize at={at} />
        </CanvasOnly>
        <Handle label="Star" value={at} onChange={setAt} shape="ring" />
      </Figure>
    </Points.Provider>
  );
}
