import type { Dimension } from './fields/field.ts';
import type { Scene } from './types.ts';

/** The dimension of a field, or of a quantity worked out from fields. Later releases may add more. */
export type QuantityDimension = Dimension | 'momentum' | 'energy' | 'pressure';

/** A unit made from the names in a scene's `units`, or '' if it lacks one that is needed. */
export function unitOf(
  dimension: QuantityDimension,
  { units: { length, mass } = {} }: Pick<Scene, 'units'>,
): string {
  const isMetric = length === 'm' && mass === 'kg';
  const units: Record<QuantityDimension, string | undefined> = {
    none: '',
    length,
    mass,
    time: 's',
    speed: length && `${length}/s`,
    acceleration: length && `${length}/s²`,
    angle: '°',
    angularSpeed: '°/s',
    momentum: length && mass && `${mass}·${length}/s`,
    energy: isMetric ? 'J' : length && mass && `${mass}·${length}²/s²`,
    // In two dimensions, pressure is force to a length.
    pressure: isMetric ? 'N/m' : mass && `${mass}/s²`,
  };
  return units[dimension] ?? '';
}
