import type { Scene } from '@carom/core';
import { Ball, type Tone } from '@carom/react';
import { createContext, type ReactElement, useContext } from 'react';

/** The scene that the nearest figure is playing. */
export const NowContext = createContext<Scene | null>(null);

const TONES: readonly Tone[] = ['start', 'purple', 'teal', 'gold'];

export const toneOf = (index: number): Tone => TONES[index % TONES.length] ?? 'start';

/** The balls on their way, while the figure is played. It goes last among a figure's marks. */
export function Moving(): ReactElement {
  const balls = useContext(NowContext)?.balls ?? [];
  return (
    <>
      {balls.map(({ center, radius }, index) => (
        <Ball
          key={index}
          center={center}
          radius={radius}
          color={toneOf(index)}
          fillOpacity={0.65}
        />
      ))}
    </>
  );
}
