import { vec, type Scene, type Vec } from '@carom/core';
import { Button, Figure, useGame, WorldMarks } from '@carom/react';
import { useState, type ReactElement } from 'react';

const GREEN: Scene = {
  version: 2,
  table: { sliding: 120 },
  balls: [{ id: 'ball', center: { x: 40, y: 60 }, radius: 6, velocity: { x: 0, y: 0 } }],
  obstacles: [{ kind: 'circle', center: { x: 240, y: 60 }, radius: 9, sensor: 'absorb' }],
  outlines: [{ kind: 'box', center: { x: 150, y: 60 }, width: 280, height: 100, cornerRadius: 30 }],
};

export function Putting(): ReactElement {
  const [holed, setHoled] = useState(false);
  const game = useGame(GREEN, { onSensor: () => setHoled(true) });
  const ready = game.atRest && !holed;

  const putt = (towards: Vec): void => {
    const { center } = game.world.ball('ball');
    game.world.updateBall('ball', { velocity: vec.scale(vec.sub(towards, center), 1.5) });
  };
  const again = (): void => {
    game.restart();
    setHoled(false);
  };

  return (
    <Figure
      view={{ x: 0, y: 0, width: 300, height: 120 }}
      status={holed ? 'In the hole!' : ready ? 'Click to putt.' : 'Rolling…'}
      error={game.error}
      onPointerDown={ready ? putt : undefined}
      footer={<Button onClick={again}>Start again</Button>}
    >
      <WorldMarks world={game} trails />
    </Figure>
  );
}
