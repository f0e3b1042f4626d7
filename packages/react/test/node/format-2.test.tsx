import { outlineShapes, type Scene } from '@carom/core';
import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import * as kit from '../../src/index.ts';
import { point, SEEDED } from './arbitraries.ts';

const { describeScene, sceneToSvg, Simulation, SweepFigure } = kit;

// At this width a unit is two pixels, and the origin is 100 px from the left and the bottom.
const NAMED: Scene = {
  version: 2,
  view: { x: -50, y: -50, width: 300, height: 200 },
  yUp: true,
  grid: 25,
  axes: true,
  units: { length: 'cm' },
  balls: [
    {
      center: { x: 0, y: 100 },
      radius: 12,
      velocity: { x: 200, y: 0 },
      label: '8',
      color: 'crimson',
    },
    { center: { x: 50, y: 20 }, radius: 2, velocity: { x: 0, y: 0 }, label: '<tiny>' },
  ],
  obstacles: [
    {
      kind: 'segment',
      start: { x: 150, y: 60 },
      end: { x: 150, y: 140 },
      label: 'gate',
      color: '#123456',
    },
  ],
  notes: [{ at: { x: 150, y: 25 }, text: 'Aim here\n瞄准这里', color: 'green' }],
};

/** The letters of a picture, without their halos. */
const texts = (markup: string) =>
  Array.from(markup.matchAll(/<text x="([^"]*)" y="([^"]*)"([^>]*)>([^<]*)</g))
    .filter(([, , , rest]) => !rest?.includes('aria-hidden'))
    .map(([, x, y, , text]) => ({ x: Number(x), y: Number(y), text }));

test.each([
  ['sceneToSvg', () => sceneToSvg(NAMED)],
  ['a sweep', () => renderToStaticMarkup(<SweepFigure value={NAMED} />)],
  ['a simulation', () => renderToStaticMarkup(<Simulation value={NAMED} />)],
])('%s shows a scene’s labels, colours, notes, units and axes, with y up', (_, draw) => {
  const markup = draw();
  const at = (text: string) => texts(markup).find((one) => one.text === text);
  expect(at('8')).toMatchObject({ x: 100, y: expect.closeTo(104, -0.5) });
  expect(
    Math.hypot((at('&lt;tiny&gt;')?.x ?? 0) - 200, (at('&lt;tiny&gt;')?.y ?? 0) - 260),
  ).toBeLessThan(50);
  expect([at('Aim here')?.x, at('瞄准这里')?.x]).toEqual([400, 400]);
  expect(texts(markup).map(({ text }) => text)).toEqual(
    expect.arrayContaining(['gate', 'x (cm)', 'y (cm)', '100']),
  );
  for (const color of ['fill="crimson"', 'stroke="#123456"', 'fill="green"'])
    expect(markup).toContain(color);
});

test('the arrow that aims a ball starts clear of the label on it', () => {
  const tail = (label: string | undefined, speed: number) => {
    const balls = [{ center: { x: 0, y: 100 }, radius: 20, velocity: { x: speed, y: 0 }, label }];
    const markup = renderToStaticMarkup(
      <Simulation value={{ ...NAMED, balls }} arrowSeconds={1} />,
    );
    return /d="M([\d.]+) 100L[\d.]+ 100"[^>]*stroke="var\(--_start\)"/.exec(markup)?.[1];
  };
  expect([tail(undefined, 50), tail('cue', 50), tail('cue', 4)]).toEqual([
    '100',
    '111.44',
    undefined,
  ]);
});

test('a figure’s own props win over its scene', () => {
  const words = texts(sceneToSvg(NAMED, { yUp: false, axes: false }));
  expect(words.find(({ text }) => text === '8')?.y).toBeCloseTo(304, -0.5);
  expect(words.map(({ text }) => text)).not.toContain('x (cm)');
});

test('a halo is a text of its own under the letters, so no viewer needs paint-order', () => {
  const svg = sceneToSvg(kit.BALL_ARC_SCENE);
  const [halo, letters, more] = svg.match(/<text[^>]*>R \+ r</g) ?? [];
  expect([/stroke="#ffffff"/.test(halo ?? ''), /stroke/.test(letters ?? 'stroke'), more]).toEqual([
    true,
    false,
    undefined,
  ]);
  expect(svg).not.toContain('paint-order');
});

test('labels name the ball and the obstacle in the status', () => {
  expect(describeScene(NAMED)).toMatch(/^8: Hit at t = 0.69: the ball meets the side of gate\./);
});

const ball = { center: { x: 0, y: 0 }, radius: 5, velocity: { x: 100, y: 0 } };
const box = {
  kind: 'box',
  center: { x: 75, y: 0 },
  width: 40,
  height: 60,
  cornerRadius: 6,
} as const;
const withOutlines = (...outlines: NonNullable<Scene['outlines']>): Scene => ({
  version: 2,
  balls: [ball],
  obstacles: [],
  outlines,
});

test('an outline is one path, filled only if solid, and shows its pieces when asked', () => {
  const walls = (svg: string) => svg.match(/<path[^>]*stroke="#0072b2"[^>]*>/g) ?? [];
  const alone = (scene: Scene) => ({ ...scene, balls: [] });
  expect(walls(sceneToSvg(alone(withOutlines(box))))).toEqual([
    expect.stringMatching(/Z" fill="none"/),
  ]);
  expect(walls(sceneToSvg(alone(withOutlines({ ...box, solid: true }))))).toEqual([
    expect.stringMatching(/Z" fill="#0072b2"/),
  ]);
  const pieces = /<path d="([^"]*)"[^>]*stroke="#8f6200"/.exec(
    sceneToSvg(withOutlines(box), { show: { pieces: true } }),
  );
  expect(pieces?.[1]?.match(/M/g)).toHaveLength(outlineShapes(box).length / 2);
  expect(renderToStaticMarkup(<SweepFigure value={withOutlines(box)} />)).toContain(
    'Pieces of outlines',
  );
});

test('the status gives an outline one name, and the stepper explains the piece that was hit', () => {
  const wedge = {
    kind: 'polygon',
    open: true,
    points: [
      { x: 40, y: -20 },
      { x: 60, y: 0 },
      { x: 40, y: 20 },
    ],
  } as const;
  expect(describeScene(withOutlines(box))).toBe('Hit at t = 0.5: the ball meets the box.');
  expect(describeScene(withOutlines({ ...box, center: { x: 500, y: 0 } }, wedge))).toMatch(
    /the ball meets polygon 2\.$/,
  );
  expect(
    describeScene(withOutlines({ ...box, center: { x: 900, y: 0 }, label: 'the brick' })),
  ).toBe('Miss: the move ends before the ball reaches the brick.');
  const side = outlineShapes(box).findIndex(
    (shape) => shape.kind === 'segment' && shape.start.x === 55 && shape.end.x === 55,
  );
  expect(renderToStaticMarkup(<SweepFigure value={withOutlines(box)} step={1} />)).toContain(
    `the side of piece ${side + 1} of the box`,
  );
});

test('any step of any outline is drawn and worded, in both languages', () => {
  const size = fc.integer({ min: 0, max: 80 });
  const outline = fc.oneof(
    fc.record({
      kind: fc.constant('polygon' as const),
      points: fc.array(point, { minLength: 2, maxLength: 5 }),
      cornerRadius: size,
      solid: fc.boolean(),
    }),
    fc.record({
      kind: fc.constant('ellipse' as const),
      center: point,
      radiusX: size,
      radiusY: size,
      tolerance: fc.constant(0.01),
    }),
  );
  const show = fc.record({
    construction: fc.boolean(),
    bounce: fc.boolean(),
    endsOnly: fc.boolean(),
    pieces: fc.boolean(),
  });
  fc.assert(
    fc.property(
      outline,
      point,
      show,
      fc.option(fc.nat(12)),
      fc.constantFrom('en', 'zh'),
      (one, velocity, parts, step, locale) => {
        const value = { ...withOutlines(one), balls: [{ ...ball, velocity }] };
        const html = renderToStaticMarkup(
          <SweepFigure value={value} show={parts} step={step} locale={locale} />,
        );
        expect(html.replace(/<style[^]*<\/style>/, '')).not.toMatch(
          /NaN|undefined|role="alert"|\{\w+\}/,
        );
      },
    ),
    { ...SEEDED, numRuns: 60 },
  );
});

test('a bad number given to useHit is shown in the figure, and not thrown at the page', () => {
  function Typed({ radius }: { radius: number }) {
    const { hit, status, error } = kit.useHit({ ...ball, radius }, ball.velocity, box);
    return (
      <kit.Figure status={status} error={error}>
        <kit.Ball center={ball.center} radius={radius} />
        <kit.Contact hit={hit} />
      </kit.Figure>
    );
  }
  expect(renderToStaticMarkup(<Typed radius={5} />)).toContain('Hit at t = 0.5');
  expect(renderToStaticMarkup(<Typed radius={NaN} />)).toMatch(
    /role="alert".*ball\.radius must be/,
  );
});
