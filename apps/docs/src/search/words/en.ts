export const words = {
  /** Patterns for the parts of a query that ask for nothing. */
  fillers: ["['’]s\\b"],
  /** What each page is about, in the terms that other books and engines use. */
  keywords: {
    'lessons/vectors':
      'vector, magnitude, length, unit vector, normalise, perpendicular, displacement, Pythagoras',
    'lessons/dot-product':
      'dot product, scalar product, inner product, projection, vector component, cross product',
    'lessons/overlap':
      'discrete collision detection, circle intersection, penetration depth, minimum translation vector, MTV, bounding box, AABB',
    'lessons/tunnelling':
      'tunnelling, bullet through paper, passing through walls, frame rate, time step, substeps',
    'lessons/fast-balls':
      'continuous collision detection, CCD, time of impact, TOI, swept circle, swept sphere, sweep test, ray cast, raycast, line and circle intersection, Minkowski sum',
    'lessons/two-moving-balls':
      'relative velocity, relative motion, frame of reference, moving circles',
    'lessons/walls':
      'line segment, circle against line, surface normal, capsule, distance from a point to a line, corner, endpoint',
    'lessons/arcs': 'arc, chord, sector, angle range, point on an arc',
    'lessons/ball-against-arc': 'circle against arc, concave, convex, curved wall',
    'lessons/bouncing':
      'coefficient of restitution, collision response, reflection, rebound, elastic, inelastic, bounciness, conservation of momentum, impulse',
    'lessons/many-balls':
      'event-driven simulation, priority queue, broad phase, broadphase, spatial hash, uniform grid, inelastic collapse',
    'lessons/floating-point':
      'floating point, rounding error, precision, epsilon, tolerance, catastrophic cancellation, numerical stability, IEEE 754',
    'manual/world': 'physics engine, gravity, friction',
    'manual/embedding': 'iframe, course platform, LMS',
    'write-your-own': 'grader, programming exercise, coding practice',
    bugs: 'debugging, common mistakes, pitfalls, stuck in a wall, ghost collision',
    teachers: 'classroom, lesson plan, teaching',
    playground: 'scene editor, sandbox',
  },
};

export type Words = typeof words;
