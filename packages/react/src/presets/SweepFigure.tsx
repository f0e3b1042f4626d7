'use client';

import { createElement, type ReactElement } from 'react';
import { CandidateList } from '../controls/CandidateList.tsx';
import { Controls } from '../controls/Controls.tsx';
import { Scrubber } from '../controls/Scrubber.tsx';
import { Stepper } from '../controls/Stepper.tsx';
import { Switches, type SwitchName } from '../controls/Switches.tsx';
import { frameOfScene } from '../drawing/framing.ts';
import { Figure } from '../figure/Figure.tsx';
import type { FrameProps } from '../figure/props.ts';
import type { LockProps } from '../handles/locks.ts';
import { useDeferred } from '../hooks/deferred.ts';
import { useMoveTime, type MoveTimeProps } from '../hooks/use-move-time.ts';
import { useParts } from '../hooks/use-parts.ts';
import { usePresenting, type PresentProps } from '../hooks/use-presenting.ts';
import { useScene, type SceneProps } from '../hooks/use-scene.ts';
import { useSweep, type StepProps } from '../hooks/use-sweep.ts';
import { useSweepLayer } from '../figure/use-sweep-layer.ts';
import { DESCRIBE_ERROR, SWEEP_PRESENTER } from '../later.ts';
import { describeScene } from '../sweep/describe.ts';
import { CONSTRUCTION_PARTS, type Show } from '../sweep/parts.ts';
import { targetsOf } from '../sweep/targets.ts';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { SWEEP_TEXTS } from '../words/sweep/index.ts';

/** A control under a preset: one of its three switches, the stepper or the scrubber. */
export type Control = 'construction' | 'bounce' | 'endsOnly' | 'stepper' | 'scrubber';

/** The props of `SweepFigure`, `SweptBalls` and `BallArcScene`. */
export interface SweepFigureProps
  extends FrameProps, SceneProps, StepProps, MoveTimeProps, LockProps, PresentProps {
  /** Parts to show or hide. For a part with a switch, this is where the switch starts. */
  readonly show?: Show;
  /** Called when the reader works a switch, with `show` as it then stands. */
  readonly onShowChange?: (show: Show) => void;
  /** Which controls to offer: all, none, or those listed. */
  readonly controls?: boolean | readonly (Control | 'present')[];
}

const SWITCHES = ['construction', 'bounce', 'endsOnly'] as const;
/** All that would give the result away. */
const RESULT = [
  'contact',
  'bounce',
  'endsOnly',
  'construction',
  'candidates',
  'target',
  ...CONSTRUCTION_PARTS,
];

/** Any scene's first ball swept through its obstacles, with every handle and control. */
export function SweepFigure(props: SweepFigureProps): ReactElement {
  const { controls = true } = props;
  const words = useWordsFrom(SWEEP_TEXTS, props);
  const state = useScene(props);
  const { scene } = state;
  const sweep = useSweep(scene, props);
  const { hit, steps, step, setStep, error } = sweep;
  const [chosen, setPart] = useParts<keyof Show>(props.show, props.onShowChange);
  const presenting = usePresenting(props);
  const { concealed } = presenting;
  const show: Show = concealed
    ? { ...chosen, ...Object.fromEntries(RESULT.map((part) => [part, false])) }
    : chosen;
  const [t, setT, badTime] = useMoveTime(props);

  const { locked, unlocked } = props;
  const layer = useSweepLayer({ scene, show, step, t, words }, { state, locked, unlocked });

  const fault = state.error ?? error ?? badTime ?? layer.error;
  const describeError = useDeferred(DESCRIBE_ERROR, fault !== null);
  const offers = (control: Control | 'present'): boolean =>
    steps.length > 0 && (typeof controls === 'boolean' ? controls : controls.includes(control));
  const presents = presenting.isOn || offers('present');
  const presenter = useDeferred(SWEEP_PRESENTER, presents);
  const switches: SwitchName[] = step === null && !concealed ? SWITCHES.filter(offers) : [];
  if (scene.outlines?.length && offers('construction')) switches.push('pieces');
  const endsOnly = step === null && show.endsOnly;
  const listed = step === null && !endsOnly && show.candidates !== false;
  const explanation = show.explanation !== false;

  const footer = (
    <>
      {listed && !error && <CandidateList scene={scene} />}
      <Switches offered={switches} show={show} onChange={setPart} />
      <Controls>
        <Stepper
          {...{ steps, step, explanation }}
          obstacles={targetsOf(scene)}
          onStepChange={offers('stepper') ? setStep : undefined}
        />
        {offers('scrubber') && (
          <Scrubber value={t} onChange={setT} hitAt={concealed ? undefined : hit?.t} />
        )}
      </Controls>
      {props.footer}
      {presents &&
        presenter &&
        createElement(presenter, { state: presenting, offered: offers('present'), sweep })}
    </>
  );

  return (
    <Figure
      {...props}
      {...frameOfScene(scene, props)}
      error={fault}
      errorText={
        fault ? describeError?.(fault, words, props.value ?? props.defaultValue) : undefined
      }
      status={error || concealed ? '' : describeScene(scene, { endsOnly, words })}
      hideStatus={show.status === false}
      footer={footer}
      baseLayer={layer.value}
    />
  );
}
