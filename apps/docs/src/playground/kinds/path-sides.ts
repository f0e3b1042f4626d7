import { vec, type ArcCommand, type PathCommand, type Vec } from '@carom/core';

export type Drawn = Exclude<PathCommand, { kind: 'close' }>;

/** One of a path's points, with the sides that meet at it. Each is the number of a command. */
export interface PathNode {
  readonly index: number;
  readonly at: Vec;
  /** The command that ends here. That is the last one, where a loop is drawn back to its start. */
  readonly before: number;
  /** The side that leaves, and where it ends. Null at a loose end. */
  readonly after: { readonly index: number; readonly to: Vec } | null;
}

/** A loop that is drawn back to its start has one node there, not two. */
export function nodesOf(commands: readonly PathCommand[]): PathNode[] {
  const nodes: PathNode[] = [];
  let first = 0;
  commands.forEach((command, index) => {
    if (command.kind === 'close') return;
    if (command.kind === 'move') first = nodes.length;
    const [start, next] = [nodes[first], commands[index + 1]];
    const isLast = !next || next.kind === 'close' || next.kind === 'move';
    if (start && isLast && vec.distance(start.at, command.to) === 0) {
      nodes[first] = { ...start, before: index };
      return;
    }
    const to = next?.kind === 'close' ? start?.at : isLast ? undefined : next.to;
    nodes.push({
      index,
      at: command.to,
      before: index,
      after: to ? { index: index + 1, to } : null,
    });
  });
  return nodes;
}

function halveArc(from: Vec, arc: ArcCommand): [Drawn, Drawn] {
  const { angleDeg, largeArc, sweep, to } = arc;
  // Along the ellipse's axes and in its radii, it is an arc of the unit circle.
  const chord = vec.rotate(vec.sub(to, from), -angleDeg);
  const unit = { x: chord.x / arc.radiusX, y: chord.y / arc.radiusY };
  const halfChord = vec.length(unit) / 2;
  // SVG grows radii that are too small to span the chord.
  const growth = Math.max(1, halfChord);
  const [radiusX, radiusY] = [arc.radiusX * growth, arc.radiusY * growth];
  const sagitta = 1 + (largeArc ? 1 : -1) * Math.sqrt(1 - (halfChord / growth) ** 2);
  const { x, y } = vec.fromDeg(vec.toDeg(unit) + (sweep ? -90 : 90), sagitta);
  const rise = vec.rotate({ x: x * radiusX, y: y * radiusY }, angleDeg);
  const half = { ...arc, radiusX, radiusY, largeArc: false };
  return [{ ...half, to: vec.add(vec.lerp(from, to, 0.5), rise) }, half];
}

/** A side as two that run the same course. Curves are split by de Casteljau's rule. */
export function halve(from: Vec, side: PathCommand, to: Vec): [Drawn, PathCommand] {
  const between = (a: Vec, b: Vec): Vec => vec.lerp(a, b, 0.5);
  if (side.kind === 'quadratic') {
    const [near, far] = [between(from, side.control), between(side.control, to)];
    return [
      { ...side, control: near, to: between(near, far) },
      { ...side, control: far },
    ];
  }
  if (side.kind === 'cubic') {
    const [first, last] = [between(from, side.control1), between(side.control2, to)];
    const inner = between(side.control1, side.control2);
    const [near, far] = [between(first, inner), between(inner, last)];
    return [
      { ...side, control1: first, control2: near, to: between(near, far) },
      { ...side, control1: far, control2: last },
    ];
  }
  const isArc = side.kind === 'arc' && side.radiusX * side.radiusY * vec.distance(from, to) !== 0;
  return isArc ? halveArc(from, side) : [{ kind: 'line', to: between(from, to) }, side];
}

/** Two sides as one that leaves and arrives as they did. */
export function joined(from: Vec, first: Drawn, second: Drawn): Drawn {
  if (first.kind !== 'cubic' && second.kind !== 'cubic') return second;
  const { to } = second;
  const [a, b] = [vec.distance(from, first.to), vec.distance(first.to, to)];
  // The joined side is longer than either, and its controls reach further in proportion.
  const reach = (end: Vec, control: Vec, part: number): Vec =>
    vec.lerp(end, control, Math.min((a + b) / part || 1, 3));
  return {
    kind: 'cubic',
    control1:
      first.kind === 'cubic' ? reach(from, first.control1, a) : vec.lerp(from, first.to, 0.5),
    control2: second.kind === 'cubic' ? reach(to, second.control2, b) : vec.lerp(to, first.to, 0.5),
    to,
  };
}
