import { expect, test } from 'vitest';
import { rollingSpeed, timeToRoll } from '../src/lessons/friction/rolling.ts';
import {
  distancesOf,
  finalSpeed,
  GRAVITY,
  GRIP,
  raceScene,
  shotScene,
  skidScene,
  turnsOf,
  WORKED,
} from '../src/lessons/friction/scenes.ts';
import { run, velocityOf } from '../src/parts/motion/run.ts';

test.each([
  [0, 0.4],
  [-210, 0.4],
  [-175, 0.4],
  [105, 0.4],
  [-35, 1],
])('the code of a skid agrees with the world, for rim speed %d and β %d', (rimSpeed, beta) => {
  const skid = { speed: 70, rimSpeed, beta };
  const scene = skidScene(70, rimSpeed, beta);
  expect(finalSpeed(scene)).toBeCloseTo(rollingSpeed(skid), 6);
  const halfway = velocityOf(run(scene, timeToRoll(skid, GRIP, GRAVITY) / 2), 0).x;
  expect(halfway).toBeCloseTo((70 + rollingSpeed(skid)) / 2, 6);
});

test.each([0.1, 0.4, 0.5, 1])('a racer with β %d gains speed at g sin θ / (1 + β)', (inertia) => {
  const [distance] = distancesOf(raceScene({ radius: 10, inertia }));
  expect(distance).toBeCloseTo((((GRAVITY * 0.28) / (1 + inertia)) * 3 ** 2) / 2, 6);
});

test.each([5, 15, 30, 50, 80])('a cut of %d° follows the rules of 90° and 30°', (cut) => {
  const [sin, cos] = [Math.sin((cut * Math.PI) / 180), Math.cos((cut * Math.PI) / 180)];
  expect(turnsOf(shotScene(cut, false))).toEqual({
    a: expect.closeTo(90 - cut, 6),
    b: expect.closeTo(cut, 6),
  });
  const turn = (Math.atan((sin * cos) / (sin ** 2 + 0.4)) * 180) / Math.PI;
  expect(turnsOf(shotScene(cut, true)).a).toBeCloseTo(turn, 5);
});

test('the numbers in the text on friction are those of theory', () => {
  expect(WORKED).toEqual({
    rolls: '50',
    sphere: '180',
    hoop: '126',
    thick: '28',
    half: '34',
    thin: '27',
  });
});
