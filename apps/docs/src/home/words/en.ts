export type Words = typeof words;

export const words = {
  title: 'Where does the ball hit?',
  lead: 'A fast ball can cross a wall between two frames. Carom finds the exact moment of contact with balls, arcs and walls, and draws the geometry, so you can drag it until it makes sense.',
  start: 'Start the first lesson',
  playground: 'Open the playground',
  audiences: { learner: 'I want to learn', teacher: 'I teach', developer: 'I write code' },
  places: {
    course: ['The course', 'From vectors to spin, by dragging'],
    games: ['Games', 'Pool, pinball and Breakout, played exactly'],
    bugs: ['The bug gallery', 'Twelve ways to get a collision wrong'],
    grader: ['Write your own', 'Code a sweep, and have it marked'],
    teachers: ['Plan a class', 'Goals, times and mistakes to listen for'],
    labs: ['Run a lab', 'Six ready experiments, with graphs and data'],
    homework: ['Set homework', 'Each student’s own numbers, marked for you'],
    playground: ['Make a figure', 'Draw it, then share or embed it. No code'],
    start: ['Get started', 'Install it, and make a first sweep'],
    examples: ['Live examples', 'Small programs beside their source'],
    engine: ['Build a game', 'How the three games are made'],
    performance: ['Speed and accuracy', 'Measured beside other engines'],
  },
  hint: 'Drag the ball, the green ring or the arc.',
  lessons: 'Learn it by hand',
  needs: 'All you need is school geometry. The code is there if you want it.',
  lesson: (n: number) => `Lesson ${n}`,
  build: 'Then build with it',
  parts: [
    [
      'The solver',
      ' sweeps a ball against circles, true arcs, segments and curves, and has no dependencies.',
    ],
    ['The world', ' runs many balls that fly, roll and pile up, among walls that may move.'],
    [
      'The figures',
      ' are React components. Use one as it is, or compose your own, as these lessons do.',
    ],
    ['A scene', ' is plain JSON, to keep in a file or to share in a link.'],
  ],
  manual: 'Read the manual',
  footer: 'Carom is open source, under the MIT licence.',
};
