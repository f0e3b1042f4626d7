import { pluralsOf } from '../../parts/catalogue.ts';

export type Words = typeof words;

const plural = pluralsOf('en');
const count = (n: number): string => n.toLocaleString('en');
export const seconds = (time: number): string => `${Number(time.toPrecision(3))} s`;

export const words = {
  playground: 'Playground',
  scene: 'Scene',
  mode: 'Mode',
  modes: { sweep: 'Explain one sweep', simulation: 'Run the simulation', activity: 'Activity' },
  kinds: {
    ball: 'Ball',
    circle: 'Circle',
    arc: 'Arc',
    segment: 'Segment',
    box: 'Box',
    polygon: 'Polygon',
    ellipse: 'Ellipse',
    path: 'Curve',
    note: 'Note',
  },
  /** The kit's names for things, where they would differ from those in the inspector's list. */
  kitNames: {
    'name.circle': 'circle {n}',
    'name.segment': 'segment {n}',
    'name.only.circle': 'the circle',
    'name.only.segment': 'the segment',
    'name.otherBall': 'ball {n}',
    'world.ball': 'ball {n}',
  },
  add: (kind: string) => `Add ${kind.toLowerCase()}`,
  tools: { pen: 'Pen', freehand: 'Freehand', several: 'Select several' },
  newNote: 'A note',
  several: (n: number) => plural(n, { one: '# item', other: '# items' }),
  move: (name: string) => `Middle of ${name}`,
  turn: (name: string) => `Turn ${name}`,
  size: (name: string) => `Size of ${name}`,
  penTip: 'Tip of the pen. Space puts down a point',
  grips: {
    corner: (name: string, n: number) => `Corner ${n} of ${name}`,
    controlBefore: (name: string, n: number) => `Control point before corner ${n} of ${name}`,
    controlAfter: (name: string, n: number) => `Control point after corner ${n} of ${name}`,
    pivot: (name: string, _n: number) => `Pivot of ${name}`,
    width: (name: string, _n: number) => `Width of ${name}`,
    height: (name: string, _n: number) => `Height of ${name}`,
  },
  corners: {
    added: 'Corner added.',
    removed: 'Corner removed.',
    unchanged: 'The corners are as they were.',
  },
  hints: {
    sweep: 'Drag a shape or its handles. Ball 1 is followed for one second.',
    simulation: 'Drag a shape or its handles to change the start of the run.',
    corners:
      'Drag a corner, or press a + to add one. The purple handles turn, scale and stretch it.',
    several: 'Press shapes to add or drop them, or drag a rectangle round them.',
    pen: 'Click for a corner, drag for a curve. Click the first point to close.',
    freehand: 'Draw one stroke. It becomes a smooth curve.',
  },
  run: {
    paused: (time: number) =>
      `Paused at ${seconds(time)}. A drag or a typed number makes this moment the new start.`,
    restarted: (time: number) => `The run now starts from what was the moment at ${seconds(time)}.`,
  },
  done: 'Done',
  closeShape: 'Close it',
  useOldStart: 'Use the old start',
  takeBack: 'Take it back',
  added: (name: string) => `${name} added.`,
  deleted: (name: string) => `${name} deleted.`,
  travelled: { undo: 'Undone.', redo: 'Redone.' },
  duplicate: 'Duplicate',
  delete: 'Delete',
  undo: 'Undo',
  redo: 'Redo',
  snap: 'Snap',
  skipHandles: 'Skip the handles',
  close: 'Close',
  dismiss: 'Dismiss',

  open: 'Open',
  dropHere: 'Drop a scene or an SVG file to open it',
  svg: {
    imported: (n: number, skipped: readonly string[]) =>
      `Imported ${plural(n, { one: '# shape', other: '# shapes' })}. ${skipped.length > 0 ? `Skipped: ${skipped.join(', ')}. ` : ''}Add a ball to try it, or undo to get your scene back.`,
    skipped: {
      text: (n: number) => plural(n, { one: '# text', other: '# texts' }),
      image: (n: number) => plural(n, { one: '# image', other: '# images' }),
      hidden: (n: number) => plural(n, { one: '# hidden part', other: '# hidden parts' }),
      clip: (n: number) =>
        `${plural(n, { one: '# clip or mask', other: '# clips or masks' })} (the shapes came in whole)`,
      external: (n: number) =>
        plural(n, { one: '# link to another file', other: '# links to other files' }),
      broken: (n: number) => plural(n, { one: '# damaged shape', other: '# damaged shapes' }),
      other: (n: number) => plural(n, { one: '# other element', other: '# other elements' }),
    },
  },
  leftOut: (names: readonly string[]) =>
    `The scene is open, but the playground has no place for ${names.join(', ')}. Add ${plural(names.length, { one: 'it', other: 'them' })} again to what you export.`,
  refusals: {
    oneFileOnly: (n: number) => `One file can be opened at a time, but there are ${n}.`,
    fileTooLarge: (bytes: number, most: number) =>
      `It has ${count(bytes)} bytes, but the limit is ${count(most)}.`,
    notText: 'It is not text in UTF-8. Choose a scene saved as JSON, in that encoding.',
    svgEmpty: 'The SVG has no shapes. Text and images are skipped, so turn text into paths first.',
    svgTooLarge: (most: number, what: string) =>
      `The SVG has more than ${count(most)} ${what}. Simplify the drawing, or keep only the walls.`,
    svgCounts: {
      characters: 'characters',
      elements: 'elements',
      levels: 'levels of groups',
      shapes: 'shapes',
      pieces: 'segments and arcs',
      selectors: 'style selectors',
    },
    svgTooDetailed: 'A shape in the SVG has too many points. Simplify it, or split it up.',
    svgBroken: (line?: number) =>
      `The SVG is damaged${line ? `, from line ${line}` : ''}. Save it again as plain SVG.`,
    svgEntities: 'The SVG has an entity that is made of others. Save it again as plain SVG.',
    sceneElsewhere: 'The figure’s scene is not in this code. If it has a file, open that.',
    noFigure: 'This code holds no Carom figure.',
    notANumber: (typed: string) => `“${typed}” is not a number.`,
    notPositive: (value: number) => `It must be a number above 0, but is ${value}.`,
    notJson: 'It must be JSON, such as {"points": 10}, or text in double quotes.',
    badSeconds: (typed: string, most: number) =>
      `The seconds must be a number above 0 and at most ${most}, but are “${typed}”.`,
    tooLargeToPicture: (n: number, most: number) =>
      `A picture can hold ${count(most)} items, but the scene has ${count(n)}.`,
    noScript: (address: string) => `The script at ${address} could not be fetched.`,
    noPng: 'This browser could not make so large a picture. Download the SVG.',
  },
  problems: {
    link: (_name: string) => 'The scene in this address could not be opened.',
    file: (name: string) => `“${name}” could not be opened. Your scene is unchanged.`,
    paste: (_name: string) => 'That text is not a scene. Your scene is unchanged.',
    edit: (_name: string) => 'Your scene is unchanged.',
  },
  tooLargeToExplain: (most: number) =>
    `A scene of over ${count(most)} items is shown as a simulation.`,
  tooLongForLink:
    'This scene is too large for a link or a snippet. Share it as a JSON or HTML file.',
};
