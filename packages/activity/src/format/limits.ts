/** How large an activity may be. Anything larger is refused with the code `too-large`. */
export const ACTIVITY_LIMITS = {
  questions: 50,
  tries: 99,
  points: 1000,
  /** In one question. */
  balls: 200,
  /** The obstacles and the outlines of one question, each. */
  walls: 2000,
  /** The segments and arcs that the outlines of one question turn into, in all. */
  pieces: 15_000,
  /** The numbers that vary in one question. */
  ranges: 50,
  options: 26,
  /** Of a title, a question or an option. */
  textLength: 10_000,
  /** Of an id, a seed or a student's name. */
  nameLength: 255,
  /** The latest impact that a question can ask about, and a goal's most bounces. */
  impacts: 1000,
  /** How far ahead a question can look. */
  seconds: 3600,
  /** The draws that are tried before a question is refused. */
  draws: 500,
  /** The work that one question may take over all its draws, in events of the world. */
  events: 100_000,
  /** An activity as JSON, in bytes of UTF-8, for a link or an export. */
  bytes: 2_000_000,
  /** The variants of a question for Moodle, and the copies of a worksheet. */
  variants: 200,
  /** Questions times variants, in one export. */
  pictures: 2000,
} as const;

/** What a key stands for when it is left out. */
export const ACTIVITY_DEFAULTS = {
  tries: 3,
  points: 1,
  when: { impact: 1 },
  numberTolerance: 0.01,
  placeTolerance: 0.5,
  drag: 'velocity',
  maxBounces: 10,
  seconds: 20,
  variants: 20,
} as const;
