import type { Contact, FeatureName, Rejection, Shape } from '@carom/core';
import type { FigureWords } from '../words/figure/index.ts';
import type { SweepWords } from '../words/sweep/index.ts';

type Shapes = readonly Shape[];

/** "the arc" if it is the only obstacle, or else "arc 2". */
export function obstacleName(obstacles: Shapes, index: number, { say }: FigureWords): string {
  const kind = obstacles[index]?.kind ?? 'circle';
  return obstacles.length === 1 ? say(`name.only.${kind}`) : say(`name.${kind}`, { n: index + 1 });
}

/** "the inside of the arc". A disc has one feature, which needs no name. */
export function featureName(
  obstacles: Shapes,
  { index, feature }: { index: number; feature: FeatureName | null },
  words: SweepWords,
): string {
  const name = obstacleName(obstacles, index, words);
  const whole = feature === null || obstacles[index]?.kind === 'circle';
  return whole ? name : words.say(`part.${feature}`, { name });
}

/** All that some contacts touch, as one phrase. */
export function contactNames(
  obstacles: Shapes,
  contacts: readonly Contact[],
  words: SweepWords,
): string {
  const names = contacts.map((contact) => {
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
