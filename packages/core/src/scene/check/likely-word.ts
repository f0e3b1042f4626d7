/** Words from other tools, which no count of typing slips would lead to ours. */
const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  kind: ['type', 'shape'],
  center: ['position', 'pos', 'c'],
  radius: ['r', 'size'],
  velocity: ['v', 'motion', 'speed'],
  mass: ['m', 'weight'],
  start: ['from', 'a', 'p1'],
  end: ['to', 'b', 'p2'],
  startDeg: ['startangle'],
  endDeg: ['endangle'],
  width: ['w'],
  height: ['h'],
  title: ['name'],
  label: ['name', 'title', 'text'],
  color: ['fill', 'stroke'],
  data: ['userdata'],
  text: ['label'],
  at: ['position', 'center'],
  points: ['vertices', 'corners'],
  radiusX: ['rx'],
  radiusY: ['ry'],
  d: ['path'],
  angleDeg: ['rotation'],
  spinDegPerSec: ['angularvelocity', 'omega'],
  friction: ['mu'],
  sensor: ['issensor', 'trigger'],
  obstacles: ['shapes', 'walls'],
  restitution: ['bounce', 'bounciness', 'elasticity'],
  circle: ['disc', 'disk', 'ball', 'peg'],
  arc: ['ring'],
  segment: ['line', 'wall'],
  box: ['rect', 'rectangle', 'square'],
  polygon: ['polyline', 'triangle'],
  ellipse: ['oval'],
};
const LONGEST_WORD = 32;

/** Whether at most `slips` letters added, lost, changed or swapped turn a into b. */
function isNear(a: string, b: string, slips: number): boolean {
  if (a === b) return true;
  if (slips === 0) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const near = (skipA: number, skipB: number): boolean =>
    isNear(a.slice(same + skipA), b.slice(same + skipB), slips - 1);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return near(1, 0) || near(0, 1) || near(1, 1) || (swapped && near(2, 2));
}

/** The choice that `word` was probably meant to be. */
export function likelyWord(word: string, choices: readonly string[]): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const typed = word.toLowerCase().replace(/[\s_-]/g, '');
  const within = (slips: number): string | undefined =>
    choices.find(
      (choice) => choice.length > 2 * slips && isNear(typed, choice.toLowerCase(), slips),
    );
  return (
    within(0) ??
    choices.find((choice) => SYNONYMS[choice]?.includes(typed)) ??
    within(1) ??
    within(2) ??
    choices.find((choice) => typed.length > 2 && choice.toLowerCase().startsWith(typed))
  );
}
