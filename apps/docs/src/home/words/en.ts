export type Words = typeof words;

export const words = {
  title: 'Where does the ball hit?',
  lead: 'A fast ball can cross a wall between two frames. Carom finds the exact moment of contact with balls, arcs and walls, and draws the geometry, so you can drag it until it makes sense.',
  start: 'Start the first lesson',
  examples: 'See examples',
  hint: 'Drag the ball, the green ring or the arc.',
  lessons: 'Learn it by hand',
  needs: 'All you need is school geometry and a little JavaScript.',
  lesson: (n: number) => `Lesson ${n}`,
  build: 'Then build with it',
  parts: [
    [
      'The solver',
      ' sweeps a ball against circles, true arcs and segments, and has no dependencies.',
    ],
    [
      'The figures',
      ' are React components. Use one as it is, or compose your own, as these lessons do.',
    ],
    ['A scene', ' is plain JSON, to keep in a file or to share in a link.'],
  ],
  manual: 'Read the manual',
  footer: 'Carom is open source, under the MIT licence.',
};
