import type { Scene } from '@carom/core';
import { BALL_ARC_SCENE, BallArcScene } from '@carom/react';
import { useState, type ReactElement } from 'react';

export function Controlled({ save }: { save: (scene: Scene) => void }): ReactElement {
  const [scene, setScene] = useState(BALL_ARC_SCENE);
  return (
    <BallArcScene
      value={scene}
      onValueChange={setScene}
      onValueCommit={save}
      locked={['obstacles.0.center', 'balls.*.radius']}
      show={{ candidates: false, bounce: true }}
      controls={['bounce', 'scrubber']}
    />
  );
}
