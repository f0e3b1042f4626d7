/** The keys that `Messages` requires. A new key goes in `en`, which makes it optional. */
export const required = {
  'world.name': 'Simulation of colliding balls',
  'world.ball': 'ball {n}',
  'world.velocity': 'Velocity of {name}',
  'world.meeting': '{ball} meets {other}',

  'world.skip': 'Skip to the controls',
  'world.play': 'Play',
  'world.pause': 'Pause',
  'world.step': 'Next impact',
  'world.reset': 'Reset',
  'world.restore': 'Undo my edits',
  'world.speed': 'Speed',
  'world.timeline': 'Timeline',
  'world.seconds': '{t} s',
  'world.impacts': 'Impacts: {count}',
  'world.trails': 'Trails',
  'world.velocities': 'Velocities',
  'world.normals': 'Normals',
  'world.plots': 'Plots',
  'world.naive': 'Test only once a frame',
  'world.frameRate': 'Frame rate',
  'world.fps': '{rate} fps',
  'world.escaped': 'Escaped: {count} of {total}',
  'world.pick': 'Edit ball',

  'world.empty': 'There is no ball to move.',
  'world.ready': 'Ready. Press Play, or drag anything first.',
  'world.readyLocked': 'Ready.',
  'world.running': 'Running. Every impact is found exactly.',
  'world.runningNaive': 'Running. It tests {rate} times a second.',
  'world.slow': 'Running slower than asked: this device cannot keep up. No impact is skipped.',
  'world.slowNaive': 'Running slower than asked: this device cannot keep up.',
  'world.working': 'Working it out…',
  'world.paused': 'Paused at {t} s. Impacts so far: {count}.',
  'world.impact': 'Impact at {t} s: {what}.',
  'world.together': '{count} impacts at once at {t} s. In one of them, {what}.',
  'world.noImpact': 'Paused at {t} s. There is no impact in the next {seconds} s.',
  'world.jammed':
    'Stopped at {t} s: {ball} is wedged or crushed, and has no way to move. Edit the scene or rewind.',
  'world.through': 'Escaped through an obstacle: {count} of {total}.',

  'plot.energy': 'Energy',
  'plot.total': 'total',
  'plot.kinetic': 'kinetic',
  'plot.momentum': 'Momentum',
  'plot.speeds': 'Speeds',
  'plot.mean': 'mean',
  'plot.maxwell': 'Maxwell',
};

/** The texts of simulations in English. Copy them to start a translation. */
export const en = {
  ...required,
  'world.tools': 'Measure',
  'world.downloads': 'Download',
  'world.noLab':
    'The laboratory did not load. Check the connection, and that carom-lab.js stands beside carom.js.',
  'world.pieces': 'Pieces of outlines',
  'world.rested':
    'At rest since {t} s, after {count, plural, =0 {no impact} one {# impact} other {# impacts}}.',
  'world.ended':
    'Over at {t} s, after {count, plural, =0 {no impact} one {# impact} other {# impacts}}.',
  'world.motionless': 'At rest: nothing here moves.',
  'world.absorbed': 'Absorbed: {count} of {total}.',
  'plot.inUnit': '{name} ({unit})',
  'world.passed': 'Went through a ball: {count} of {total}',
  'world.throughBall': 'Went through another ball: {count} of {total}.',
};
