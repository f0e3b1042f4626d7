import type { Scene } from '@carom/core';
import { Simulation, type SimulationProps } from '@carom/react';
import { Profiler, useState } from 'react';
import { Breakout } from '../../../examples/games/breakout/Breakout.tsx';
import { Pinball } from '../../../examples/games/pinball/Pinball.tsx';
import { Pool } from '../../../examples/games/pool/Pool.tsx';
import { Putting } from '../../../examples/simulation/game.tsx';

interface Listeners {
  onValueChange: (scene: Scene) => void;
  onValueCommit: (scene: Scene) => void;
}

/** Leaves its count of React's commits on the body, for a test to read. */
function countCommit() {
  const { dataset } = document.body;
  dataset.commits = String(Number(dataset.commits ?? 0) + 1);
}

function Owned({ start, ...props }: SimulationProps & { start: Scene }) {
  const [scene, setScene] = useState(start);
  return <Simulation {...props} value={structuredClone(scene)} onValueChange={setScene} />;
}

function fail() {
  throw new Error('from onImpact');
}

export function simulationPages(listeners: Listeners) {
  return {
    Simulation: (props: object) => (
      <Profiler id="simulation" onRender={countCommit}>
        <Simulation {...listeners} {...props} />
      </Profiler>
    ),
    Putting: () => (
      <Profiler id="game" onRender={countCommit}>
        <Putting />
      </Profiler>
    ),
    Pool,
    Pinball,
    Breakout,
    OwnedSimulation: Owned,
    FailingSimulation: (props: object) => <Simulation onImpact={fail} {...props} />,
  };
}
