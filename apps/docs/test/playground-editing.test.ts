import { arcGeometry, isOutline } from '@carom/core';
import { outlineGeometry, outlinePath, overlap, parsePath, parseScene, vec } from '@carom/core';
import type { Outline, PathOutline, Scene, Vec } from '@carom/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { freehandOutline } from '../src/playground/drawing/freehand.ts';
import { penOutline } from '../src/playground/drawing/pen.ts';
import { factsOf, KIND_NAMES } from '../src/playground/kinds/kinds.ts';
import { PATH } from '../src/playground/kinds/path.ts';
import { allItems, allPlaces, EMPTY_SCENE } from '../src/playground/scene/items.ts';
import { BLANK_VIEW, centerOf, weightOf } from '../src/playground/scene/measures.ts';
import { withMove } from '../src/playground/scene/moving.ts';
import { newItem, withNewItems } from '../src/playground/scene/placing.ts';
import { newEditor, sceneToEdit } from '../src/playground/state/editor.ts';
import { MOST_UNDO_STEPS } from '../src/playground/state/history.ts';
import { reduce } from '../src/playground/state/reducer.ts';
import { words } from '../src/playground/words/en.ts';
import { words as chinese } from '../src/playground/words/zh.ts';

function oneOfEach(view = BLANK_VIEW): Scene {
  return KIND_NAMES.reduce(
    (scene, kind) => withNewItems(scene, newItem(kind, scene, view, words)).scene,
    EMPTY_SCENE,
  );
}

/** How far a point is from an outline, up to 1. */
function gap(center: Vec, outline: Outline): number {
  return 1 - Math.max(0, ...overlap({ center, radius: 1 }, outline).map(({ depth }) => depth));
}
const jointsOf = (outline: Outline) => outlineGeometry(outline).pieces.map(({ to }) => to);
const sharpJoints = (outline: Outline) =>
  outlineGeometry(outline).pieces.filter(({ next, isSmooth }) => next && !isSmooth).length;

test.each([1e-9, 1, 1e12])('new items land in a view of size %d, each in its own place', (size) => {
  const scene = parseScene(oneOfEach({ x: 5 * size, y: -size, width: 1.7 * size, height: size }));
  const places = allItems(scene).map((item) => centerOf([item]));
  expect(new Set(places.map(({ x, y }) => `${x} ${y}`)).size).toBe(KIND_NAMES.length);
  for (const { x, y } of places) {
    expect(Math.abs(x / size - 5.85)).toBeLessThan(0.85);
    expect(Math.abs(y / size + 0.5)).toBeLessThan(0.5);
  }
});

describe('moving several items', () => {
  const scene = oneOfEach();
  const places = allPlaces(scene);
  const landmarks = (of: Scene) => allItems(of).flatMap((item) => factsOf(item).landmarks(item));

  test('takes every landmark of every kind where the move takes that point', () => {
    const [about, by] = [centerOf(allItems(scene)), { x: 7, y: -3 }];
    const moved = landmarks(parseScene(withMove(scene, places, { by, turnDeg: 30, scale: 2 })));
    for (const point of landmarks(scene)) {
      const wanted = vec.add(
        vec.add(about, by),
        vec.rotate(vec.scale(vec.sub(point, about), 2), 30),
      );
      expect(Math.min(...moved.map((other) => vec.distance(other, wanted)))).toBeLessThan(1e-7);
    }
  });

  test('there and back leaves no noise in the numbers', () => {
    const there = withMove(scene, places, { by: { x: 0.1, y: -100.7 } });
    expect(withMove(there, places, { by: { x: -0.1, y: 100.7 } })).toEqual(scene);
  });

  test('takes a pivot along, and turns velocities and one-way directions', () => {
    const [start, end] = [
      { x: -1, y: 0 },
      { x: 1, y: 0 },
    ];
    const gate: Scene = {
      ...EMPTY_SCENE,
      obstacles: [
        { kind: 'segment', start, end, pivot: end, oneWay: { x: 0, y: 1 }, velocity: end },
      ],
    };
    expect(
      withMove(gate, allPlaces(gate), { turnDeg: 90, by: { x: 5, y: 0 } }).obstacles[0],
    ).toMatchObject({
      pivot: { x: 5, y: 1 },
      oneWay: { x: -1, y: 0 },
      velocity: { x: 0, y: 1 },
    });
  });
});

test('a copy drops an id that is taken, and keeps one that is free', () => {
  const peg = { kind: 'circle', center: { x: 0, y: 0 }, radius: 1, id: 'a' } as const;
  const { scene } = withNewItems({ ...EMPTY_SCENE, obstacles: [peg] }, [peg, { ...peg, id: 'b' }]);
  expect(scene.obstacles.map(({ id }) => id)).toEqual(['a', undefined, 'b']);
});

describe('the corners of a path', () => {
  const n = fc.integer({ min: -90, max: 90 });
  const side = fc.oneof(
    fc.tuple(n, n).map((all) => `L${all.join(' ')}`),
    fc.tuple(n, n, n, n).map((all) => `Q${all.join(' ')}`),
    fc.tuple(n, n, n, n, n, n).map((all) => `C${all.join(' ')}`),
    fc
      .tuple(fc.nat(80), fc.nat(80), n, fc.nat(1), fc.nat(1), n, n)
      .map((all) => `A${all.join(' ')}`),
  );
  const paths = fc
    .tuple(
      fc.array(side, { minLength: 2, maxLength: 4 }),
      fc.constantFrom('', 'Z', 'L3 95 Z', 'Z M0 0 L9 9'),
    )
    .map(([sides, end]): PathOutline => ({
      kind: 'path',
      d: `M3 95 ${sides.join(' ')} ${end}`,
      tolerance: 0.01,
    }));
  const samples = fc.sample(paths, { seed: 14, numRuns: 40 });

  test('a new one lies at the mark, and leaves the curve as it was', () => {
    for (const path of samples) {
      for (const { after, at } of PATH.corners?.middles(path) ?? []) {
        const split = PATH.corners?.split(path, after) ?? path;
        expect(PATH.grips?.(split).find(({ corner }) => corner === after + 1)?.at).toEqual(at);
        expect(Math.max(...jointsOf(split).map((joint) => gap(joint, path)))).toBeLessThan(0.03);
      }
    }
  });

  test('removing one leaves the others where they were', () => {
    for (const path of samples) {
      const corners = PATH.grips?.(path).filter(({ tiedTo }) => !tiedTo) ?? [];
      for (const { corner = 0, at } of corners) {
        const rest = PATH.corners?.without(path, corner);
        const others = corners.map((each) => each.at).filter((other) => other !== at);
        expect(rest ? PATH.landmarks(rest) : others).toEqual(others);
      }
    }
  });

  test('a smooth loop stays closed and smooth, whichever of its points is dragged', () => {
    const points = [0, 90, 180, 270].map((deg) => ({
      at: vec.fromDeg(deg, 50),
      pull: 'auto' as const,
    }));
    const loop = penOutline(points, true);
    if (loop?.kind !== 'path') throw new Error('The pen drew no path');
    const grips = PATH.grips?.(loop) ?? [];
    expect(grips).toHaveLength(12);
    for (const { at, moved } of grips) {
      const edited =
        parseScene({ ...EMPTY_SCENE, outlines: [moved(vec.add(at, { x: 3, y: 4 }))] })
          .outlines?.[0] ?? loop;
      expect([edited === loop, outlinePath(edited).length, sharpJoints(edited)]).toEqual([
        false,
        6,
        0,
      ]);
    }
  });
});

test.each([1e-3, 1, 1e4])(
  'a shaky stroke, at %d units a pixel, becomes a few smooth curves near it',
  (pixel) => {
    const shake = (index: number) => vec.fromDeg(index * 137, 1.2);
    const inPixels = (point: Vec, index: number) => vec.scale(vec.add(point, shake(index)), pixel);
    const wave = Array.from({ length: 300 }, (_, i) =>
      inPixels({ x: 2 * i, y: 60 * Math.sin(i / 40) }, i),
    );
    const ring = Array.from({ length: 120 }, (_, i) => inPixels(vec.fromDeg(3 * i, 100), i));
    for (const stroke of [wave, ring]) {
      const curve = freehandOutline(stroke, pixel);
      if (curve?.kind !== 'path') throw new Error('The stroke gave no path');
      expect(parsePath(curve.d).length).toBeLessThan(14);
      expect([sharpJoints(curve), outlineGeometry(curve).isClosed]).toEqual([0, stroke === ring]);
      for (const center of stroke)
        expect(overlap({ center, radius: 5 * pixel }, curve)).not.toEqual([]);
    }
    expect(freehandOutline(wave.slice(0, 2), pixel)).toBeNull();
  },
);

test('undo keeps the latest steps, and an edit that changes nothing is not one', () => {
  let editor = newEditor(EMPTY_SCENE);
  for (let step = 1; step <= MOST_UNDO_STEPS + 5; step++) {
    editor = reduce(editor, { type: 'edit', scene: { ...EMPTY_SCENE, title: `${step}` } });
    editor = reduce(editor, { type: 'edit', scene: { ...EMPTY_SCENE, title: `${step}` } });
  }
  while (editor.past.length > 0) editor = reduce(editor, { type: 'undo' });
  expect(editor.scene.title).toBe('5');
});

test('an edit that makes a bad scene is reported, and changes nothing', () => {
  const editor = reduce(newEditor(EMPTY_SCENE), {
    type: 'edit',
    scene: { ...EMPTY_SCENE, restitution: 2 },
  });
  expect([editor.scene, editor.problem?.source, editor.past]).toEqual([EMPTY_SCENE, 'edit', []]);
});

describe('in a paused run', () => {
  const ball = { center: { x: 0, y: 0 }, radius: 1, velocity: { x: 1, y: 0 } };
  const moved = { ...ball, center: { x: 2, y: 0 } };
  const start: Scene = { ...EMPTY_SCENE, balls: [ball] };
  const paused = reduce(newEditor(start), {
    type: 'set',
    moment: { scene: { ...start, balls: [moved] }, time: 2 },
  });
  const edited = (change: object) =>
    reduce(paused, {
      type: 'edit',
      scene: { ...sceneToEdit(paused), balls: [{ ...moved, ...change }] },
    });

  test('an edit of the physics starts the run from that moment, says so, and can be undone', () => {
    const editor = edited({ radius: 3 });
    expect([editor.scene.balls, editor.moment]).toEqual([[{ ...moved, radius: 3 }], null]);
    expect(editor.remark?.(words)).toContain('2 s');
    expect(reduce(editor, { type: 'undo' }).scene).toEqual(start);
  });

  test('an edit of the looks keeps the start and the moment, and one of nothing is no edit', () => {
    const editor = edited({ label: 'A' });
    expect(editor.scene).toEqual({ ...start, version: 2, balls: [{ ...ball, label: 'A' }] });
    expect([sceneToEdit(editor).balls, editor.remark]).toEqual([[{ ...moved, label: 'A' }], null]);
    expect(edited({})).toEqual(paused);
  });
});

test('a first ball is smaller among close outlines, and the next is as large as the last', () => {
  const radiusIn = (scene: Scene) =>
    withNewItems(scene, newItem('ball', scene, BLANK_VIEW, words)).scene.balls.at(-1)?.radius;
  const lane = { kind: 'box', center: { x: 170, y: 100 }, width: 300, height: 16 } as const;
  const ball = { center: { x: 9, y: 9 }, radius: 3, velocity: { x: 0, y: 0 } };
  const scenes = [{}, { outlines: [lane] }, { balls: [ball] }];
  expect(scenes.map((more) => radiusIn({ ...EMPTY_SCENE, ...more }))).toEqual([10, 5, 3]);
});

test('a stretch takes every kind along one axis, and keeps an arc joined to its neighbours', () => {
  const factor = fc.double({ min: 0.1, max: 10, noNaN: true });
  const [start, span] = [fc.integer({ min: -400, max: 400 }), fc.integer({ min: 1, max: 359 })];
  fc.assert(
    fc.property(factor, factor, start, span, (x, y, startDeg, spanDeg) => {
      const given = oneOfEach();
      const obstacles = given.obstacles.map((shape) =>
        shape.kind === 'arc' ? { ...shape, startDeg, endDeg: startDeg + spanDeg } : shape,
      );
      const scene = { ...given, obstacles };
      const about = centerOf(allItems(scene));
      const image = (point: Vec) => ({
        x: about.x + x * (point.x - about.x),
        y: about.y + y * (point.y - about.y),
      });
      const after = allItems(parseScene(withMove(scene, allPlaces(scene), { stretch: { x, y } })));
      allItems(scene).forEach((item, index) => {
        const [facts, moved = item] = [factsOf(item), after[index]];
        const shape = facts.target(item);
        const points = isOutline(shape)
          ? jointsOf(shape)
          : shape.kind === 'arc'
            ? (['start', 'middle', 'end'] as const).map((key) => arcGeometry(shape)[key])
            : facts.landmarks(item);
        const target = factsOf(moved).target(moved);
        // A disc holds its moved centre as deeply as before: it has kept its size.
        const depth = shape.kind === 'circle' ? shape.radius : 0;
        for (const center of points.map(image)) {
          const depths = overlap({ center, radius: 0.01 }, target).map((touch) => touch.depth);
          expect(Math.abs(Math.max(...depths) - depth - 0.01)).toBeLessThan(0.01);
        }
      });
    }),
    { seed: 14, numRuns: 25 },
  );
});

test('an outline weighs by its pieces, and one that cannot be fitted is heavy and no error', () => {
  const zigzag = (sides: number): Outline => ({
    kind: 'polygon',
    open: true,
    cornerRadius: 0.1,
    points: Array.from({ length: sides + 1 }, (_, x) => ({ x, y: x % 2 })),
  });
  // 51 sides and 50 round corners.
  expect(weightOf([zigzag(51), ...oneOfEach().balls])).toBeCloseTo(2 + 101 / 50, 9);
  expect(weightOf([{ kind: 'path', d: 'M0 0 L' }])).toBeGreaterThan(1000);
});

test('a handle’s Chinese name has a space after a digit, and none after a character', () => {
  expect(['矩形 1', '箱子'].map(chinese.move)).toEqual(['矩形 1 的中点', '箱子的中点']);
});
