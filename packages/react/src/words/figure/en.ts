/** The keys that `Messages` requires. A new key goes in `en`, which makes it optional. */
export const required = {
  decimalSign: '.',
  sentences: '{first} {second}',
  pair: '{first} and {second}',
  list: '{first}, {second}',
  labelled: '{name}: {text}',

  'figure.name': 'Interactive figure',
  'figure.picture': 'A ball and its move',
  'figure.error': 'This figure cannot be drawn.',

  'view.pan': 'View. Arrow keys pan, plus and minus zoom, 0 resets.',
  'view.zoomIn': 'Zoom in',
  'view.zoomOut': 'Zoom out',
  'view.reset': 'Reset the view',

  'name.ball': 'the moving ball',
  'name.otherBall': 'moving ball {n}',
  'name.circle': 'obstacle {n}',
  'name.arc': 'arc {n}',
  'name.segment': 'wall {n}',
  'name.only.circle': 'the obstacle',
  'name.only.arc': 'the arc',
  'name.only.segment': 'the wall',
};

/** The texts of every figure in English. Copy them to start a translation. */
export const en = {
  ...required,
  'figure.details': 'Details',
  'name.box': 'box {n}',
  'name.polygon': 'polygon {n}',
  'name.ellipse': 'ellipse {n}',
  'name.path': 'curve {n}',
  'name.only.box': 'the box',
  'name.only.polygon': 'the polygon',
  'name.only.ellipse': 'the ellipse',
  'name.only.path': 'the curve',
};
