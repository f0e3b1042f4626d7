/** The keys that `Messages` requires. A new key goes in `en`, which makes it optional. */
export const required = {
  'handle.center': 'Centre of {name}',
  'handle.radius': 'Radius of {name}',
  'handle.velocity': 'Motion of {name}',
  'handle.startDeg': 'Start angle of {name}',
  'handle.endDeg': 'End angle of {name}',
  'handle.start': 'Start of {name}',
  'handle.end': 'End of {name}',
  'handle.position': 'x {x}, y {y}',
  'handle.outOfView': '{value}, out of view',
  'handle.help': 'Arrow keys move it, further with Shift. Enter lets you type a number.',
  'handle.notANumber': '{field} must be a number, but is “{text}”.',
  'handle.tooSmall': '{field} must be at least {limit}, but is {text}.',
  'handle.tooLarge': '{field} must be at most {limit}, but is {text}.',
};

/** The texts of handles in English. Copy them to start a translation. */
export const en = {
  ...required,
  'handle.place': 'Place of {name}',
};
