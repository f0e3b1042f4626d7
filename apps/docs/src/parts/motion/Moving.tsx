import { type Scene, type SceneBall, vec } from '@carom/core';
import { Ball, Line, Obstacle, type Tone } from '@carom/react';
import { createContext, Fragment, type ReactElement, useContext } from 'react';

/** The scene that the nearest figure is playing. */
export const NowContext = createContext<Scene | null>(null);

const TONES: readonly Tone[] = ['start', 'purple', 'teal', 'gold'];

export const toneOf = (index: number): Tone => TONES[index % TONES.length] ?? 'start';

const spokeOf = ({ center, radius, angleDeg = 0 }: SceneBall): SceneBall['center'][] => [
  center,
  vec.add(center, vec.fromDeg(angleDeg, radius)),
];

/** A scene's balls. Where friction can turn them, each has a spoke. */
function Balls({ of: { balls, friction } }: { readonly of: Scene }): ReactElement {
  return (
    <>
      {balls.map((ball, index) => (
        <Fragment key={index}>
          <Ball
            center={ball.center}
            radius={ball.radius}
            color={ball.color ?? toneOf(index)}
            fillOpacity={0.65}
          />
          {Boolean(friction) && <Line points={spokeOf(ball)} color="ink" strokeWidth={2} />}
        </Fragment>
      ))}
    </>
  );
}

/** The balls on their way, while the figure is played. It goes last among a figure's marks. */
export function Moving(): ReactElement | null {
  const now = useContext(NowContext);
  return now && <Balls of={now} />;
}

/** A scene's obstacles and outlines, where they are at the moment being played. */
export function Walls({ of }: { readonly of: Scene }): ReactElement {
  const { obstacles, outlines = [] } = useContext(NowContext) ?? of;
  return (
    <>
      {[...obstacles, ...outlines].map((shape, index) => (
        <Obstacle key={index} shape={shape} />
      ))}
    </>
  );
}

/** A whole scene: as it starts, or at the moment being played. */
export function Live({ of }: { readonly of: Scene }): ReactElement {
  return (
    <>
      <Walls of={of} />
      <Balls of={useContext(NowContext) ?? of} />
    </>
  );
}
