import type { Step } from '@carom/core';

/** `{name}` stands for a symbol, and `[name]` for its number. */
export interface Equation {
  /** What stands between the equals signs. */
  readonly sides: readonly string[];
  /** Works out the side before the last from its numbers, in the order in which they stand. */
  readonly evaluate?: (...operands: number[]) => number;
}

const stated = (...sides: string[]): Equation => ({ sides });

function otherLeg(hypotenuse: number, leg: number): number {
  return Math.sqrt((hypotenuse - leg) * (hypotenuse + leg));
}

function moveBack(reach: string): Equation {
  return {
    sides: ['{moveBack}', `√(${reach}² − |{vn}|²)`, '√([reach]² − [vn]²)', '[moveBack]'],
    evaluate: otherLeg,
  };
}

/** The equations of a step, in the forms that the lessons use. `relation` is that of vn to the reach. */
export function equationsOf(step: Step, relation: string): Equation[] {
  const inside = step.feature === 'inner';
  const sign = inside ? '+' : '−';
  const time: Equation = {
    sides: [
      '{t}',
      `({along} ${sign} {moveBack}) / |{v}|`,
      `([along] ${sign} [moveBack]) / [v]`,
      '[t]',
    ],
    evaluate: (along, back, v) => (inside ? along + back : along - back) / v,
  };
  const comparison = [stated('|{vn}|', '[vn]'), stated(`[vn] ${relation} [reach]`)];
  switch (step.kind) {
    case 'move':
      return [stated('|{v}|', '[v]'), stated('{r}', '[r]')];
    case 'chord':
      return [stated('{R}', '[R]'), stated('{span}', '[spanDeg]°'), stated('|{chord}|', '[chord]')];
    case 'center':
      return [stated('|{vc}|', '[vc]')];
    case 'project':
      return [stated('{along}', '{vc} · {v} / |{v}|', '[along]')];
    case 'offset':
      return [
        {
          sides: ['|{vn}|', '√(|{vc}|² − {along}²)', '√([vc]² − [along]²)', '[vn]'],
          evaluate: otherLeg,
        },
      ];
    case 'compare':
      return [
        {
          sides: ['{reach}', inside ? '[R] − [r]' : '[R] + [r]', '[reach]'],
          evaluate: (R, r) => (inside ? R - r : R + r),
        },
        ...comparison,
      ];
    case 'triangle':
      return [moveBack('({reach})')];
    case 'range':
      return [time];
    case 'span':
      return [stated('({toContact}) · {chordNormal}', '[side]')];
    case 'tip':
      return step.values.moveBack === null
        ? [stated('{reach}', '[reach]'), ...comparison]
        : [moveBack('{reach}'), time];
    case 'wall':
      return [
        {
          sides: ['{t}', '({height} − {reach}) / {closing}', '([height] − [r]) / [closing]', '[t]'],
          evaluate: (height, r, closing) => (height - r) / closing,
        },
      ];
    case 'extent':
      return [stated('{s}', '[fraction]')];
    case 'result':
      return step.values.t === null ? [] : [stated('{t}', '[t]')];
  }
}
