import { SweepFigure } from '@carom/react';
import { memo, type ReactElement } from 'react';
import { partsOf } from '../state/look.ts';
import { Overlay } from './Overlay.tsx';
import { Switches } from './Switches.tsx';
import type { ViewProps } from './view-props.ts';

export const SweepView = memo(function SweepView(props: ViewProps): ReactElement {
  const { scene, look, frame, input, dispatch } = props;
  return (
    <SweepFigure
      {...frame}
      value={scene}
      locked
      show={partsOf(look)}
      step={look.step}
      onStepChange={(step) => dispatch({ type: 'look', change: { step } })}
      t={look.t}
      onTChange={(t) => dispatch({ type: 'look', change: { t } })}
      controls={['stepper', 'scrubber', 'present']}
      footer={look.step === null && <Switches mode="sweep" />}
    >
      <Overlay input={input} />
    </SweepFigure>
  );
});
