'use client';

import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../controls/Button.tsx';
import { Controls } from '../../controls/Controls.tsx';
import { useWordsFrom } from '../../words/LocaleProvider.tsx';
import { SIMULATION_TEXTS } from '../../words/simulation/index.ts';
import type { WorldState } from '../types.ts';
import { Choice } from './Choice.tsx';
import { LiveText } from './LiveText.tsx';
import { NaiveSwitch } from './NaiveSwitch.tsx';
import { Timeline } from './Timeline.tsx';
import { SimulationRules } from '../SimulationRules.tsx';

/** One of the controls of a run. `count` is the number of impacts. */
export type WorldControl = 'play' | 'step' | 'reset' | 'speed' | 'timeline' | 'count' | 'naive';

/** The props of `WorldControls`. */
export interface WorldControlsProps {
  /** From `useWorld`. */
  readonly world: WorldState;
  /** Which to offer. Default: all. */
  readonly only?: readonly WorldControl[];
  /** More buttons, for the first row. */
  readonly buttons?: ReactNode;
  /** More switches, for the last. */
  readonly children?: ReactNode;
}

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

/** Play, step, reset, speed, the timeline and the naive switch, for a figure's footer. */
export function WorldControls({
  world,
  only,
  buttons,
  children,
}: WorldControlsProps): ReactElement {
  const { say, number } = useWordsFrom(SIMULATION_TEXTS);
  const { playing } = world;
  const offers = (control: WorldControl): boolean => only?.includes(control) ?? true;
  const anyButton = offers('play') || offers('step') || offers('reset') || Boolean(buttons);

  return (
    <>
      <SimulationRules />
      <Controls>
        {anyButton && (
          <div className="carom-buttons">
            {offers('play') && (
              <Button onClick={() => world.setPlaying(!playing)} disabled={world.jammed !== null}>
                <span className="carom-play" data-playing={playing ? '' : undefined}>
                  {say(playing ? 'world.pause' : 'world.play')}
                </span>
              </Button>
            )}
            {offers('step') && (
              <Button onClick={world.step} disabled={world.jammed !== null}>
                {say('world.step')}
              </Button>
            )}
            {offers('reset') && <Button onClick={() => world.seek(0)}>{say('world.reset')}</Button>}
            {buttons}
          </div>
        )}
        {offers('speed') && (
          <Choice
            label={say('world.speed')}
            options={SPEEDS}
            text={(speed) => `${number(speed)}×`}
            value={world.speed}
            onChange={world.setSpeed}
          />
        )}
        {offers('count') && (
          <span className="carom-count" data-last="">
            <LiveText
              world={world}
              text={(frame) => say('world.impacts', { count: frame.world.impactCount })}
            />
          </span>
        )}
      </Controls>
      <Controls>{offers('timeline') && <Timeline world={world} />}</Controls>
      <Controls>
        {children}
        <NaiveSwitch world={world} offered={offers('naive')} />
      </Controls>
    </>
  );
}
