import type { Measure, When } from '@carom/activity';
import { pluralsOf } from '../../../parts/catalogue.ts';

export type Words = typeof words;

const plural = pluralsOf('en');

const measures: Record<Measure, string> = {
  time: 'time',
  x: 'x coordinate',
  y: 'y coordinate',
  distance: 'distance from the start',
  vx: 'x velocity',
  vy: 'y velocity',
  speed: 'speed',
  directionDeg: 'direction, in degrees from +x towards +y',
  spinDegPerSec: 'spin, in degrees a second',
  momentum: 'size of the momentum',
  momentumX: 'x momentum',
  momentumY: 'y momentum',
  impulse: 'size of the impulse',
  kineticEnergy: 'kinetic energy',
  totalMomentumX: 'total x momentum',
  totalMomentumY: 'total y momentum',
  totalKineticEnergy: 'total kinetic energy',
  totalEnergyLost: 'total kinetic energy lost',
};

const nth = (n: number): string =>
  ['first impact', 'second impact', 'third impact'][n - 1] ?? `impact number ${n}`;
const moment = (ball: string, when: When, word: string): string =>
  when === 'rest'
    ? 'once everything has stopped'
    : 'time' in when
      ? `at $t = ${when.time}$ s`
      : `${word} the ${nth(when.impact)} of ${ball}`;

export const words = {
  untitled: 'Activity',
  title: 'Title',
  triesEach: 'Tries for each question',
  passMark: 'Pass mark, %',
  none: 'none',
  undo: 'Undo',
  redo: 'Redo',
  blank: 'New',
  open: 'Open',
  save: 'Save',
  handOut: 'Hand out',
  dismiss: 'Dismiss',
  notOpened: 'That could not be opened, and your work is as it was.',
  noActivity: 'It holds no activity.',
  tooLarge: 'The file is too large.',
  intro:
    'Turn a scene into homework that marks itself. Each student gets their own numbers, and the solver supplies every answer.',
  introScene:
    'This is the playground’s present scene. To ask about another, choose a mode above and edit it there.',
  ready: 'Or start from a ready activity',
  add: 'Ask about the present scene',
  noBall: 'The present scene has no ball to ask about.',
  questions: 'Questions',
  question: (n: number) => `Question ${n}`,
  cannotBeSet: 'Cannot be set',
  up: 'Move up',
  down: 'Move down',
  duplicate: 'Duplicate',
  remove: 'Delete the question',
  editScene: 'Edit its scene',
  editSceneNote: 'Come back by “Activity”, and the question takes your changes.',

  ask: 'What to ask',
  kinds: { number: 'Number', place: 'Place', choice: 'Choice', goal: 'Goal' },
  ball: 'About',
  quantity: 'Quantity',
  measures,
  when: 'Moment',
  whens: { impact: 'After an impact', time: 'At a time', rest: 'Once all is at rest' },
  impact: 'Which impact',
  time: 'Time, s',
  tolerance: 'Tolerance, %',
  placeTolerance: 'Tolerance, in radii',
  points: 'Points',
  options: 'Options',
  sources: {
    hit: 'What the ball hits',
    hits: 'My own: what it hits decides',
    bounds: 'My own: a quantity decides',
    fixed: 'My own: I tick the right one',
  },
  option: (n: number) => `Option ${n}`,
  neverRight: '(never right)',
  rightIfHit: 'Right if it hits',
  right: 'Right',
  hint: 'Hint if wrong',
  addOption: 'Add an option',
  removeOption: (n: number) => `Delete option ${n}`,
  drag: 'The student sets',
  drags: {
    velocity: 'The velocity',
    direction: 'The direction alone',
    position: 'The starting place',
  },
  target: 'To reach',
  via: (n: number): string => (n === 1 ? 'By way of' : 'And then'),
  maxBounces: 'Most bounces',
  seconds: 'Within, s',
  noTarget: 'A goal needs something to reach. Add a wall, a sensor or another ball to the scene.',

  vary: 'Numbers that vary by student',
  addVary: 'Vary a number…',
  nothingVaries: 'Nothing varies, so every student gets the same answer.',
  min: 'from',
  max: 'to',
  step: 'in steps of',
  stopVarying: (name: string) => `Stop varying ${name}`,
  text: 'Text',
  textNote: 'Put maths between dollar signs: $v_x = \\frac{1}{2}$',
  insert: 'Insert a student’s number…',
  givens: 'List the scene’s numbers',
  givenChoices: { auto: 'Unless the text gives them', shown: 'Always', none: 'Never' },
  badName: (path: string) => `The text names {${path}}, which is no number of this scene.`,
  unwritten: 'Write the question’s text, and each option if it has any.',
  badRange: 'A range must go upwards, in steps above 0.',
  badAsk: 'It asks about something that the scene does not have. Choose again.',

  preview: 'What a student sees',
  student: 'Student',
  nextStudent: 'Next student',
  whole: 'All the questions',
  answer: (answer: string) => `Answer for this student: ${answer}`,
  oneAnswer: (answer: string) => `One answer for this student: ${answer}`,
  spread: (n: number) => `Answers over a class of ${n}`,
  distinct: (n: number) =>
    plural(n, { one: 'Every student has the same answer.', other: '# different answers.' }),
  ends: (low: string, high: string) => `They run from ${low} to ${high}.`,
  copying: (n: number) =>
    `At most, one student’s answer is right for ${plural(n, { one: '# other', other: '# others' })}.`,
  copiedShot: (n: number) =>
    `A goal has many answers. The shot found for student 1 is right for ${plural(n, { one: '# other', other: '# others' })}.`,
  students: (n: number) => plural(n, { one: '# student', other: '# students' }),

  mendFirst: (numbers: string) => `Mend these questions first: ${numbers}.`,
  honest:
    'Answers that a browser computes suit homework, not exams: a determined student can find them. The Moodle file keeps them on Moodle’s server.',
  ways: {
    scorm: 'SCORM',
    moodle: 'Moodle',
    link: 'Link',
    iframe: 'Iframe',
    script: 'Script',
    offline: 'Offline',
    paper: 'Paper',
  },
  way: 'Way',
  about: {
    scorm:
      'A SCORM 1.2 zip for Moodle, Canvas or Blackboard. Upload it as it is, and the marks go to the gradebook.',
    moodle:
      'Import it into Moodle’s question bank, then add one random question from each category to a quiz.',
    link: 'Send it to the class. Each student saves a result file, and gives it to you.',
    iframe:
      'Paste it into a course page’s HTML. Each student saves a result file, and gives it to you.',
    script: 'For a page of your own. Each student saves a result file, and gives it to you.',
    offline:
      'One file that needs no network. Each student saves a result file, and gives it to you.',
    paper:
      'Numbered sheets on a centimetre grid, with the answer key last. Open the file, and print it at 100%.',
  },
  leftOut: (numbers: string) =>
    `Moodle’s file cannot carry a place or a goal, so it leaves out these questions: ${numbers}.`,
  variants: 'Variants of each question',
  copies: 'Sheets',
  download: 'Download',
  working: 'Working…',
  copy: 'Copy',
  copied: 'Copied',
  tryIt: 'Try it as a student',
  mark: 'Mark the class’s files',

  wording: {
    number: (ball: string, of: Measure, when: When): string => {
      if (of === 'time' && when === 'rest') return 'When does everything stop?';
      if (of === 'time' && when !== 'rest' && 'impact' in when)
        return `When does ${ball} have its ${nth(when.impact)}?`;
      if (of.startsWith('total'))
        return `What is the ${measures[of]} ${moment(ball, when, 'just after')}?`;
      return `Look at ${ball} ${moment(ball, when, 'just after').replace(/the (.+) of .*/, 'its $1')}. What is ${of.startsWith('momentum') || of === 'impulse' ? 'the' : 'its'} ${measures[of]}?`;
    },
    place: (ball: string, when: When) =>
      `Where is ${ball} ${moment(ball, when, 'at').replace(/the (.+) of .*/, 'its $1')}?`,
    choice: (ball: string, n: number) =>
      n === 1 ? `What does ${ball} hit first?` : `What does ${ball} hit at its ${nth(n)}?`,
    hits: (thing: string) => `It hits ${thing}`,
    hitsNothing: 'It hits nothing',
    bounds: (low: string, high: string) =>
      low && high ? `Between ${low} and ${high}` : low ? `More than ${low}` : `Less than ${high}`,
    goal: (ball: string, target: string, via: readonly string[], bounces: number | undefined) =>
      `Send ${ball} to ${target}${via.length > 0 ? `, by way of ${via.join(' and then ')}` : ''}${bounces === undefined ? '' : bounces === 0 ? ', with no bounce' : `, with at most ${plural(bounces, { one: '# bounce', other: '# bounces' })}`}.`,
  },
};
