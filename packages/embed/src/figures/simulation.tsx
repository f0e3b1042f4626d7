import { LAB_PARTS, PINBALL_SCENE, Simulation } from '@carom/react';
import type {
  LabControl,
  Quantity,
  SimulationControl,
  SimulationPart,
  SimulationProps,
} from '@carom/react';
import type { ReactElement } from 'react';
import { choiceAttributes, showAttributes } from '../attributes/choices.ts';
import { colors } from '../attributes/colors.ts';
import { FRAME_ATTRIBUTES } from '../attributes/frame.ts';
import { LAB_ATTRIBUTES, labAttributes } from '../attributes/lab.ts';
import { LOCK_ATTRIBUTES } from '../attributes/locks.ts';
import { flag, namesOf, positive, someOf } from '../attributes/values.ts';
import type { FigureKind, Report } from '../element/kind.ts';
import { useOffered } from './use-offered.ts';

const SWITCHES = { trails: true, velocities: true, normals: true, plots: true } as const;
const PARTS = namesOf<SimulationPart | 'pieces'>({ ...SWITCHES, pieces: true, status: true });
const CONTROLS = namesOf<SimulationControl | LabControl>({
  play: true,
  step: true,
  reset: true,
  restore: true,
  speed: true,
  timeline: true,
  count: true,
  naive: true,
  tools: true,
  downloads: true,
  present: true,
  ...SWITCHES,
});
const QUANTITIES = namesOf<Quantity>({ energy: true, momentum: true, speeds: true });

function Played({ report, ...props }: SimulationProps & { readonly report: Report }): ReactElement {
  const [speed, onSpeedChange] = useOffered(props.speed ?? 1, (to) => report({ speed: `${to}` }));
  const [naive, onNaiveChange] = useOffered(props.naive ?? false, (to) =>
    report({ naive: `${to}` }),
  );
  const [frameRate, onFrameRateChange] = useOffered(props.frameRate ?? 15, (to) =>
    report({ 'frame-rate': `${to}` }),
  );
  return (
    <Simulation
      {...props}
      {...{ speed, onSpeedChange, naive, onNaiveChange, frameRate, onFrameRateChange }}
      onLabChange={(settings) => report(labAttributes(settings))}
      onShowChange={(show) => report(showAttributes(show))}
    />
  );
}

export const SIMULATION: FigureKind<SimulationProps> = {
  opening: PINBALL_SCENE,
  attributes: {
    ...FRAME_ATTRIBUTES,
    ...LOCK_ATTRIBUTES,
    ...choiceAttributes([...PARTS, ...LAB_PARTS], CONTROLS),
    ...LAB_ATTRIBUTES,
    present: (given) => ({ present: flag(given) }),
    autoplay: (given) => ({ autoPlay: flag(given) }),
    speed: (given) => ({ speed: positive(given) }),
    naive: (given) => ({ naive: flag(given) }),
    'frame-rate': (given) => ({ frameRate: positive(given, 10_000) }),
    'trail-seconds': (given) => ({ trailSeconds: positive(given, 30) }),
    'arrow-seconds': (given) => ({ arrowSeconds: positive(given) }),
    // Naming the plots is asking to see them, unless `hide` says otherwise.
    plots: (given, { show }) => ({
      plots: [...new Set(someOf(given, QUANTITIES))],
      show: { plots: true, ...show },
    }),
    colors: (given) => ({ colors: colors(given) }),
  },
  render: (props, report) => <Played {...props} report={report} />,
};
