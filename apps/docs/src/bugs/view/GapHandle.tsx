import type { Scene } from '@carom/core';
import { AngleHandle } from '@carom/react';
import type { ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { openedTo, openingOf, SEAM_DEG } from '../exhibits/gap.ts';
import { asKind, shapeOf } from '../exhibits/outcome.ts';
import { WORDS } from './words.ts';

interface GapHandleProps {
  readonly name: string;
  readonly scene: Scene;
  readonly onChange: (scene: Scene) => void;
}

/** Opens the ring whichever way it is dragged. An arc's own end, dragged past its start, leaves a sliver. */
export function GapHandle({ name, scene, onChange }: GapHandleProps): ReactElement {
  const ring = asKind('arc', shapeOf(scene));
  return (
    <AngleHandle
      name={name}
      label={useWords(WORDS).gap}
      color="obstacle"
      center={ring.center}
      radius={ring.radius}
      value={openingOf(ring)}
      min={SEAM_DEG - 90}
      max={SEAM_DEG + 90}
      onChange={(deg) => onChange({ ...scene, obstacles: [openedTo(deg, ring)] })}
    />
  );
}
