import { useView, type WorldState } from '@carom/react';
import { useLayoutEffect, type ReactElement } from 'react';
import { useEditor } from '../state/context.ts';
import { EditMarks } from './EditMarks.tsx';
import { GripHandles } from './GripHandles.tsx';
import type { InputRef } from './input.ts';
import { KitHandles } from './KitHandles.tsx';
import { MoveHandles } from './MoveHandles.tsx';
import { PenMarks } from './PenMarks.tsx';

interface OverlayProps {
  readonly input: InputRef;
  readonly world?: WorldState;
}

/** All that the editor adds to a figure. */
export function Overlay({ input, world }: OverlayProps): ReactElement {
  const [{ tool }] = useEditor();
  const view = useView();
  const isStill = world?.still !== null;
  useLayoutEffect(() => {
    Object.assign(input.current, { view, isStill });
  }, [input, view, isStill]);
  return (
    <>
      <EditMarks isStill={isStill} />
      {tool === 'pen' && <PenMarks input={input} />}
      {isStill && tool !== 'pen' && tool !== 'freehand' && (
        <>
          <KitHandles input={input} world={world} />
          <MoveHandles input={input} />
          <GripHandles input={input} />
        </>
      )}
    </>
  );
}
