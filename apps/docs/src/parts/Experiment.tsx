import type { Scene } from '@carom/core';
import { Figure } from '@carom/react';
import type { ReactElement, ReactNode } from 'react';
import { useKept } from './kept.ts';
import type { Player } from './motion/players.ts';
import { Slider, type SliderProps } from './Slider.tsx';
import { type Goal, Task } from './Task.tsx';

/** The one number that the reader sets in an `Experiment`. */
export interface Setting extends Pick<SliderProps, 'name' | 'range' | 'value' | 'onChange'> {
  readonly reset: () => void;
}

export function useSetting(name: string, opening: number, range: Setting['range']): Setting {
  const [value, onChange] = useKept(`${name}.setting`, opening);
  return { name, range, value, onChange, reset: () => onChange(opening) };
}

interface ExperimentProps {
  readonly setting: Setting;
  readonly words: { readonly task: string; readonly label: string; readonly handle: string };
  /** The setting in words. */
  readonly text: string;
  readonly goals: readonly Goal[];
  readonly status: string;
  /** Its view is the figure's. */
  readonly scene: Scene;
  readonly play: Player;
  readonly children: ReactNode;
}

/** A task whose figure has one slider. Its children are the figure's marks. */
export function Experiment(props: ExperimentProps): ReactElement {
  const { setting, words, text, goals, status, scene, play, children } = props;
  const { reset, ...slider } = setting;
  return (
    <Task name={slider.name} text={words.task} onReset={reset} {...{ goals, scene, play }}>
      <Figure
        view={scene.view}
        label={words.label}
        status={status}
        footer={<Slider {...slider} label={words.handle} text={text} />}
      >
        {children}
      </Figure>
    </Task>
  );
}
