import { isOutline, type Contact, type FeatureName, type Rejection, type Shape } from '@carom/core';
import type { FigureWords } from '../words/figure/index.ts';
import type { SweepWords } from '../words/sweep/index.ts';
import type { Address, Target } from './targets.ts';

type Shapes = readonly Target[];

/** Its label or id. Or else "the arc" if it is the only obstacle, and "arc 2" if not. */
export function obstacleName(obstacles: Shapes, index: number, { say }: FigureWords): string {
  const target = obstacles[index];
  const own = target?.label || target?.id;
  if (own) return own;
  const kind = target?.kind ?? 'circle';
  if (obstacles.length === 1) return say(`name.only.${kind}`);
  // Outlines are counted among themselves, as in the scene's own list.
  const before = isOutline(target) ? obstacles.slice(0, index).filter(isOutline).length : index;
  return say(`name.${kind}`, { n: before + 1 });
}

/** The name of the shape that a step works through: "piece 3 of the curve", if it is one. */
export function pieceName(obstacles: Shapes, { index, part }: Address, words: SweepWords): string {
  const name = obstacleName(obstacles, index ?? 0, words);
  return part === undefined ? name : words.say('name.piece', { n: part + 1, name });
}

/** "the inside of the arc". A disc has one feature, which needs no name. */
export function featureName(
  obstacles: Shapes,
  { feature, ...address }: Address & { feature: FeatureName | null },
  words: SweepWords,
): string {
  const name = pieceName(obstacles, address, words);
  const whole = feature === null || obstacles[address.index ?? 0]?.kind === 'circle';
  return whole ? name : words.say(`part.${feature}`, { name });
}

/** All that some contacts touch, as one phrase. */
export function contactNames(
  obstacles: Shapes,
  contacts: readonly Contact[],
  words: SweepWords,
): string {
  const names = contacts.map((contact) => {
    // An outline is one thing to a reader, whichever of its pieces are touched.
    if (contact.part !== undefined) return obstacleName(obstacles, contact.index, words);
    const ends = contacts.filter(
      ({ index, feature }) => index === contact.index && (feature === 'start' || feature === 'end'),
    );
    return ends.length === 2 && ends.includes(contact)
      ? words.say('part.bothEnds', { name: obstacleName(obstacles, contact.index, words) })
      : featureName(obstacles, contact, words);
  });
  return [...new Set(names)].reduce((first, second, index, all) =>
    words.say(index === all.length - 1 ? 'pair' : 'list', { first, second }),
  );
}

/** A fraction of a move, to the three decimals that the scrubber shows. */
export function timeText(t: number, words: SweepWords): string {
  const short = Number(t.toFixed(3));
  // 0 and 1 mean something, so a time that only rounds to them keeps more digits.
  return Number.isInteger(short) && Math.abs(t - short) > 1e-9
    ? words.number(t, short === 0 ? 2 : 9)
    : words.number(short, 6);
}

/**
 * Why a feature is no hit. A face is tested as a whole circle or an endless line, so what is found
 * of that must not be said of the arc or the wall itself.
 */
export function reasonText(
  { reason, feature }: { readonly reason: Rejection; readonly feature: FeatureName | null },
  shape: Shape | undefined,
  { say }: SweepWords,
): string {
  if (feature === 'side' && reason === 'off-shape') return say('reason.off-wall');
  if (feature === 'side' && reason === 'leaving') return say('reason.leaving.wall');
  const ofCircle = shape?.kind === 'arc' && (feature === 'outer' || feature === 'inner');
  if (ofCircle && (reason === 'graze' || reason === 'leaving')) return say(`reason.${reason}.arc`);
  return say(`reason.${reason}`);
}
