import type { Kind } from '../scene/items.ts';

export type Words = typeof words;

const kinds = { ball: 'Ball', circle: 'Circle', arc: 'Arc', segment: 'Segment' };
const count = (n: number): string => n.toLocaleString('en');

export const words = {
  playground: 'Playground',
  mode: 'Mode',
  modes: { sweep: 'Explain one sweep', simulation: 'Run the simulation' },
  kinds,
  add: { ball: 'Add ball', circle: 'Add circle', arc: 'Add arc', segment: 'Add segment' },
  itemName: (kind: Kind, index: number) => `${kinds[kind]} ${index + 1}`,
  move: (name: string) => `Middle of ${name.toLowerCase()}`,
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

  panel: 'Panel',
  panes: { inspector: 'Inspector', json: 'JSON', keys: 'Keys' },
  selected: 'Selected',
  nothing: 'Nothing',
  selectHint: 'Pick a shape in the picture to see its numbers, or add one from the toolbar.',
  firstBallOnly: 'A sweep follows ball 1 alone. The other balls take part in the simulation.',
  explainThis: 'Make this ball 1',
  scene: 'Scene',
  fields: {
    center: 'Centre',
    velocity: 'Velocity',
    radius: 'Radius',
    mass: 'Mass',
    start: 'Start',
    end: 'End',
    startDeg: 'Start angle (°)',
    endDeg: 'End angle (°)',
    spinDegPerSec: 'Spin (°/s)',
    title: 'Title',
    gravity: 'Gravity',
    restitution: 'Restitution',
    corner: 'Top left',
    size: 'Size',
    spacing: 'Grid spacing',
  },
  sizeParts: { width: 'w', height: 'h' },
  followsZoom: 'Follows the zoom',
  frame: 'Frame',
  frameFixed: 'Readers see what is inside the dashed line.',
  frameFits: 'Readers get a view that fits the contents.',
  useView: 'Use this view',
  fitContents: 'Fit the contents',
  sceneJson: 'Scene as JSON',
  jsonHint: 'Type or paste a scene or a link. The picture follows.',
  discardText: 'Discard this text',
  restoreText: 'Bring back my unfinished text',
  tooLongForPane: (most: number) =>
    `This pane holds up to ${count(most)} items. Export the JSON file to edit a larger scene as text.`,
  keys: [
    ['Tab', 'Go to the next handle, and select its shape'],
    ['Arrows', 'Move the handle. With Shift, ten times as far'],
    ['Enter', 'Type the handle’s numbers'],
    ['I', 'Go from a handle to the inspector'],
    ['Esc', 'Cancel a drag, or select nothing'],
    ['Delete', 'Delete the selection'],
    ['Ctrl/⌘ D', 'Duplicate the selection'],
    ['Ctrl/⌘ Z', 'Undo. With Shift, redo'],
    ['Ctrl/⌘ V', 'Open a copied scene, link or file'],
    ['Ctrl/⌘ wheel', 'Zoom. Drag the background to pan'],
    ['Two fingers', 'Pan and zoom'],
  ] satisfies [string, string][],

  open: 'Open',
  dropHere: 'Drop a scene file to open it',
  refusals: {
    oneFileOnly: (n: number) => `One file can be opened at a time, but there are ${n}.`,
    fileTooLarge: (bytes: number, most: number) =>
      `It has ${count(bytes)} bytes, but the limit is ${count(most)}.`,
    notText: 'It is not text in UTF-8. Choose a scene saved as JSON, in that encoding.',
    noFigure: 'This code holds no Carom figure.',
    badSpacing: (typed: string) => `The spacing must be a number above 0, but is “${typed}”.`,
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
