import type { FamilyName } from '../grading/families.ts';
import type { Mistake } from '../grading/grade.ts';
import type { Problem } from '../sandbox/protocol.ts';
import { SECONDS_PER_CALL } from '../sandbox/run.ts';

const families: Record<FamilyName, readonly [title: string, hint: string]> = {
  headOn: [
    'Head on',
    'They touch when their centres are the two radii apart. How far does the ball go before that? Divide by the length of v.',
  ],
  offCentre: [
    'Off centre',
    'Project 𝒅 on 𝒗 to find the closest approach, and the gap 𝒉 there. Then step back by √(reach² − 𝒉²).',
  ],
  wide: [
    'Wide misses',
    'If the gap 𝒉 is longer than the reach, there is no contact. Test that before you take the square root.',
  ],
  short: [
    'Too short',
    'The line of the move meets the circle, but the move ends first. A t above 1 belongs to a later frame.',
  ],
  behind: [
    'Behind the ball',
    'The line runs both ways, but the ball goes only one. The sign of 𝒅 · 𝒗 says which side the circle is on.',
  ],
  point: [
    'Radius 0',
    'A point is a circle of radius 0, so the reach is just the ball’s radius. The next two stages rely on this.',
  ],
  frameEdge: [
    'At t = 0 and t = 1',
    'Both ends of the move count. Look for a < that should be <=, or an if (t) that takes 0 for “no hit”.',
  ],
  graze: [
    'Grazes',
    'When the gap equals the reach, the ball brushes past and is never pushed. That is no hit.',
  ],
  sinking: [
    'Overlapping, going in',
    'The first touch is in the past, so the formula gives a negative t. The ball is still heading deeper: return 0.',
  ],
  leaving: [
    'Overlapping, leaving',
    'A ball on its way out must go free, or it sticks. Check its direction first.',
  ],
  greedyEnd: [
    'Overlapping, sliding',
    'The ball is in the wall, but getting no deeper. An end it draws near must not claim a hit: an end counts only when the ball is level with it or past it.',
  ],
  still: [
    'No motion',
    'The length of v is 0, and dividing by it gives NaN. A ball that does not move hits nothing, even if it overlaps.',
  ],
  far: [
    'From far away',
    'The ball starts billions of units away. Subtracting two huge squares loses the answer: get 𝒉 from 𝒑₂ or the cross product, not from |𝒅|² − along².',
  ],
  side: [
    'One side',
    'Measure the ball’s height above the wall’s line along the normal, and how much of it v closes. They touch when the height is the radius.',
  ],
  otherSide: [
    'The other side',
    'A wall has two faces. If the height comes out negative, turn the normal round.',
  ],
  outOfReach: [
    'Out of reach',
    'The contact lies behind the ball, or beyond the end of its move. Keep only a t from 0 to 1.',
  ],
  pastTheEnd: [
    'Past the end',
    'The ball crosses the wall’s line where there is no wall. Project the place of contact on the segment, and see if it lies between the ends.',
  ],
  ends: [
    'The ends',
    'Each end is a circle of radius 0: pass it to your sweepCircle. Of all the candidates that count, return the earliest.',
  ],
  parallel: [
    'Parallel',
    'The height never changes, so the side cannot be hit: do not divide by that 0. An end still can be, but a graze is no hit.',
  ],
  noLength: ['No length', 'A segment whose ends coincide has no normal. It is a single point.'],
  outside: [
    'The outside',
    'From outside, an arc is a circle of radius R. Sweep that, then check that the contact’s angle lies on the arc.',
  ],
  inside: [
    'The inside',
    'The centre is held in a circle of radius R − r. The triangle is the same, but step forward from the closest approach, not back.',
  ],
  gap: [
    'Through the gap',
    'The ball meets the circle where the arc is missing. Find the angle from the arc’s centre to the ball at that moment, and test it.',
  ],
  mouth: [
    'In at the mouth',
    'The ball enters by the gap and hits the far side from within. Try the inside even when the ball starts outside.',
  ],
  wrap: [
    'Across 0°',
    'An arc from 315° to 45° passes through 0°. Measure every angle from startDeg, modulo 360. In JavaScript, % keeps a minus sign.',
  ],
  ring: [
    'Rings',
    'When endDeg − startDeg is 360, every angle is on the arc. Modulo 360 that span looks like 0, and its chord has no direction.',
  ],
  bigBall: [
    'A bigger ball',
    'R − r is negative, so the ball cannot touch the inside. Squaring hides that sign: test it first.',
  ],
  tangent: [
    'On the tangent',
    'Inside an arc, a gap equal to R − r is no graze: the wall curves into the ball’s way. It is a hit.',
  ],
};

const mistakes: Record<Mistake, (detail: string) => string> = {
  missed: () => 'Your code returned null, so the ball goes through.',
  phantom: (t) => `Your code returned ${t}, but nothing blocks this move.`,
  early: (t) => `Your code returned ${t}, which stops the ball too early.`,
  late: (t) => `Your code returned ${t}, which stops the ball too late.`,
  range: (t) => `Your code returned ${t}, but a hit must be from 0 to 1.`,
  nan: () =>
    'Your code returned NaN. That comes from 0 / 0, the root of a negative number, or a misspelt field.',
  shape: (text) =>
    text === 'undefined'
      ? 'Your code returned undefined. Every path needs a return, with a number or null.'
      : `Your code returned ${text}. It must return a plain number for a hit, or null for none.`,
  threw: (message) => `Your code threw “${message}”.`,
  endless: () =>
    `Your code gave no answer to this case in ${SECONDS_PER_CALL} seconds, and was stopped. Look for a loop that never ends.`,
};

const problems: Record<Problem['kind'], (detail: string) => string> = {
  syntax: (message) =>
    `Syntax error: ${message}. The code must be plain JavaScript, with no types.`,
  module: () =>
    'Leave out import and export. vec is already here, and your function is found by its name.',
  threw: (message) => `Before any case was tried, your code threw “${message}”.`,
  missing: (name) => `There is no function called ${name}. Check its spelling.`,
  endless: () =>
    `The code outside your function ran for ${SECONDS_PER_CALL} seconds, and was stopped. Look for a loop that never ends.`,
  unavailable: (message) =>
    `The checker could not start. Your code is not at fault: try again, or reload the page. ${message}`,
};

export const words = {
  families,
  mistakes,
  problems,
  stages: { circle: 'Circle', segment: 'Segment', arc: 'Arc' },
  briefs: {
    circle:
      'Sweep the ball against a solid circle. Not sure where to begin? Check the code now, and mend the case that it shows.',
    segment:
      'A segment is a thin wall with two faces and two ends. Your sweepCircle can be called here.',
    arc: 'An arc has an outside, an inside and two ends, and the earliest wins. Your sweepCircle can be called here.',
  },
  starters: {
    circle: `// ball, circle: { center: { x, y }, radius }
// v: { x, y }, the whole move
// Return t from 0 to 1, or null for no hit.
function sweepCircle(ball, v, circle) {
  const d = vec.sub(circle.center, ball.center);
  const reach = circle.radius + ball.radius;

  return null;
}
`,
    segment: `// segment: { start: { x, y }, end: { x, y } }
// Return t from 0 to 1, or null for no hit.
function sweepSegment(ball, v, segment) {
  const span = vec.sub(segment.end, segment.start);
  const normal = vec.unit(vec.leftNormal(span));

  return null;
}
`,
    arc: `// arc: { center: { x, y }, radius, startDeg, endDeg }
// It runs clockwise on screen, from startDeg to endDeg.
// Return t from 0 to 1, or null for no hit.
function sweepArc(ball, v, arc) {
  const outside = sweepCircle(ball, v, arc);

  return outside;
}
`,
  },
  circleFirst: 'It has not passed yet, so finish stage 1 first.',
  editor: (stage: string) => `Your code: ${stage}`,
  check: 'Check my code',
  stop: 'Stop',
  running: 'Checking…',
  stale: 'The code has changed since this check.',
  circleChanged: 'Your sweepCircle has changed since this stage passed. Check it again.',
  notRun: 'No case was tried.',
  stopped: 'Stopped: one case never finished.',
  passed: 'passed',
  passedBefore: 'This code passed its last check.',
  allPass: (total: number) => `All ${total} cases pass.`,
  somePass: (passed: number, total: number) => `${passed} of ${total} cases pass.`,
  next: (stage: string) => `Next: ${stage} →`,
  startAgain: 'Start again',
  bringBack: 'Bring my code back',
  notKept: 'This browser will not store your draft. Copy it before you reload or close the tab.',
  needsScript: 'Checking your code needs JavaScript.',
  solution: 'Show one solution',
  goTo: (stage: string, line: number) => `${stage}, line ${line}`,
  simplest: (family: string) => `Simplest failing case: ${family}`,
  verdict: (mistake: string, t: string) => `${mistake} The solver says ${t}.`,
  figure: 'The failing case, with both answers',
  solver: 'solver',
  yours: 'yours',
  noHit: (name: string) => `${name}: no hit`,
  hint: 'Hint',
  logs: 'On this case your code printed:',
};

export type Words = typeof words;
