import type { ReactElement } from 'react';
import { Rules } from '../picture/Rules.tsx';
import { SIMULATION_RULES } from '../theme/simulation-rules.ts';

/** Brings the CSS of the simulation's controls and plots. */
export function SimulationRules(): ReactElement {
  return <Rules css={SIMULATION_RULES} />;
}
