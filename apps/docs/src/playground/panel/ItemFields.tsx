import type { ReactElement } from 'react';
import { kindOf, pathOf, withBallFirst, type Item, type Place } from '../scene/items.ts';
import { useEditor } from '../state/context.ts';
import { lookFor } from '../state/look.ts';
import { useText } from '../words.ts';
import { SceneRow, XY } from './SceneRow.tsx';

const FIELDS = {
  ball: ['center', 'velocity', 'radius', 'mass'],
  circle: ['center', 'radius'],
  arc: ['center', 'radius', 'startDeg', 'endDeg', 'spinDegPerSec'],
  segment: ['start', 'end'],
} as const;

const PAIR = { parts: XY };
const ROWS = {
  center: PAIR,
  velocity: PAIR,
  start: PAIR,
  end: PAIR,
  radius: {},
  mass: { fallback: 1, step: 0.1 },
  startDeg: { step: 1 },
  endDeg: { step: 1 },
  spinDegPerSec: { fallback: 0, step: 5 },
};

export function ItemFields({
  item,
  place,
}: {
  readonly item: Item;
  readonly place: Place;
}): ReactElement {
  const [{ scene, look }, dispatch] = useEditor();
  const text = useText();
  const isBystander =
    place.list === 'balls' && place.index > 0 && lookFor(scene, look).mode === 'sweep';
  const explain = (): void =>
    dispatch({
      type: 'edit',
      scene: withBallFirst(scene, place.index),
      selection: { ...place, index: 0 },
    });
  return (
    <>
      {FIELDS[kindOf(item)].map((key) => (
        <SceneRow
          key={key}
          label={text.fields[key]}
          path={`${pathOf(place)}.${key}`}
          {...ROWS[key]}
        />
      ))}
      {isBystander && (
        <>
          <p className="pg-note">{text.firstBallOnly}</p>
          <button type="button" className="pg-button" onClick={explain}>
            {text.explainThis}
          </button>
        </>
      )}
    </>
  );
}
