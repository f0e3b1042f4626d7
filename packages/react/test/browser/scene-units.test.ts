import { expect, test } from 'vitest';
import { boxOf, drag, handle, heard, mount, status } from './harness/visit.ts';

test('a figure tells of the pointer in the scene’s units, and leaves a handle’s drag to it', async () => {
  const page = await mount('Pointed');
  const { x, y, width, height } = await boxOf(page, '.carom-frame');
  await page.mouse.move(x + width / 2, y + height / 4);
  await page.mouse.down();
  await page.mouse.move(x + width * 1.25, y + height / 2);
  await page.mouse.up();
  await expect.poll(() => status(page)).toBe('move 100 75,down 100 75,move 250 50,up 250 50');
  await drag(page, 'point', 30, 0);
  await expect.poll(() => status(page)).toMatch(/up 250 50,move 20 20$/);
});

test('handles take a scene’s labels, units and yUp, and a slip is no drag', async () => {
  const ball = { center: { x: 40, y: 50 }, radius: 10, velocity: { x: 100, y: 0 }, label: 'cue' };
  const page = await mount('SweptBalls', {
    defaultValue: {
      version: 2,
      view: { x: 0, y: 0, width: 200, height: 100 },
      yUp: true,
      units: { length: 'cm' },
      balls: [ball],
      obstacles: [{ kind: 'circle', center: { x: 120, y: 20 }, radius: 10, label: 'the peg' }],
    },
  });
  const center = page.getByRole('slider', { name: 'Centre of cue' });
  expect(await center.getAttribute('aria-valuetext')).toBe('x 40 cm, y 50 cm');
  expect(await handle(page, 'obstacles.0.radius').getAttribute('aria-label')).toBe(
    'Radius of the peg',
  );
  await drag(page, 'balls.0.center', 1, 1);
  await center.press('ArrowUp');
  await drag(page, 'balls.0.center', 0, -30);
  const heights = (await heard(page)).commits.map(({ balls }) => balls[0]?.center.y);
  expect(heights).toEqual([51, expect.closeTo(61, 0)]);
});
