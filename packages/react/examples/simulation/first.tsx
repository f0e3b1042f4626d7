import { GAS_SCENE, Simulation } from '@carom/react';
import type { ReactElement } from 'react';

export function Gas(): ReactElement {
  return <Simulation defaultValue={GAS_SCENE} autoPlay show={{ trails: true, plots: true }} />;
}
