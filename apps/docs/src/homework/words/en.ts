export type Words = typeof words;

export const words = {
  try: 'Try',
  edit: 'Edit or hand out',
  lesson: 'Lesson',
  pack: 'Download for SCORM',
  packing: 'Packing…',
  unpacked: 'The lesson could not be fetched from this site. Try again.',
  ready: {
    fast: {
      title: 'Fast balls',
      time: 'A ball of radius 1 leaves the origin along the $x$ axis at {balls.0.velocity.x} units a second. A disc of radius 2 stands at (10, {obstacles.0.center.y}). When do they first touch?',
      place: 'Put the ball where it is when it first touches the disc.',
      first:
        'Which disc does the ball hit first? Compare each one’s distance from the path with $R + r$.',
    },
    arcs: {
      title: 'A ball against an arc',
      inside: 'The ball goes in at the open side of the arc. When does it touch the inside?',
      end: 'This ball meets an end of the arc. Put it where it is when they touch.',
      bank: 'Aim the ball so that it comes off the arc and into zone B, with at most 3 bounces.',
    },
    carts: {
      title: 'Carts and momentum',
      way: 'Cart A, of {balls.0.mass} kg, runs at {balls.0.velocity.x} m/s into cart B, of {balls.1.mass} kg and at rest. The impact is elastic. What does A do next?',
      speed:
        'Now A has {balls.0.mass} kg and runs at {balls.0.velocity.x} m/s, and B has {balls.1.mass} kg. The impact is elastic. What is B’s velocity just after it?',
      lost: 'Now the restitution is {restitution}. A has {balls.0.mass} kg and runs at {balls.0.velocity.x} m/s, and B has {balls.1.mass} kg. How much kinetic energy does the impact take?',
    },
    glancing: {
      title: 'A glancing collision',
      time: 'Two smooth pucks each have a radius of 0.1 m. A starts at (−1.5, {balls.0.center.y}) m, and slides along $x$ at {balls.0.velocity.x} m/s. B rests at the origin. When do they touch?',
      angle:
        'Now A’s path is {balls.0.center.y} m above B’s centre. In what direction does B leave, in degrees from $+x$ towards $+y$?',
      speed:
        'Now A comes at {balls.0.velocity.x} m/s, on a path {balls.0.center.y} m above B’s centre. Each has a radius of 0.1 m, their masses are equal, and the impact is elastic. What is A’s speed after it?',
    },
    bounce: {
      title: 'Gravity and a bounce',
      fall: 'A ball is thrown level, and falls {balls.0.center.y} m to the floor. With $g = 9.81$ m/s², when does it land?',
      rebound:
        'Now it falls {balls.0.center.y} m, and the restitution is {restitution}. How fast is it rising as it leaves the floor?',
      second:
        'Now it starts at $x = 0.3$ m with $v_x = 0.7$ m/s, and falls {balls.0.center.y} m. The restitution is {restitution}. What is $x$ when it lands for the second time?',
    },
    race: {
      title: 'A sphere, a disc and a hoop',
      winner:
        'A sphere (A), a disc (B) and a hoop (C) roll from rest down like slopes. Which reaches its finish first?',
      speed:
        'On another planet, gravity is {gravity.y} m/s² along $y$. The slope has $\\sin\\theta = 0.28$, and the sphere has $I = 0.4\\,mr^2$. How fast is the sphere moving after 1 s?',
      distance:
        'Now gravity is {gravity.y} m/s². The slope has $\\sin\\theta = 0.28$, and the hoop has $I = mr^2$. How far has the hoop rolled after 1.2 s?',
    },
    loop: {
      title: 'The loop',
      speed:
        'A ball slides with no friction from rest, {balls.0.center.y} m above where it runs on the level. With $g = 9.81$ m/s², how fast does it go along the level?',
      energy:
        'Now it has {balls.0.mass} kg, and starts {balls.0.center.y} m up. What is its kinetic energy on the level?',
      least:
        'The ball’s centre goes round a circle of radius $R$. What is the least height from which it stays on the track at the top?',
    },
    gas: {
      title: 'A gas under a piston',
      impulse:
        'Follow one particle of the gas. It has {balls.0.mass} kg, and meets the still piston head on at {balls.0.velocity.x} m/s, elastically. What impulse does it give?',
      piston:
        'Now the piston’s velocity is {outlines.0.velocity.x} m/s, and a particle meets it at {balls.0.velocity.x} m/s, elastically. What is the particle’s speed afterwards?',
      squeezed:
        'The piston moves in, and every impact is elastic. What happens to the particles’ mean speed?',
    },
  },
  options: {
    way: { on: 'It carries on', back: 'It goes back' },
    winner: { sphere: 'The sphere', disc: 'The disc', hoop: 'The hoop', tie: 'They tie' },
    least: { low: '$R$', level: '$2R$', enough: '$2.5R$', high: '$3R$' },
    squeezed: { slower: 'It falls', same: 'It stays the same', faster: 'It rises' },
  },
};
