import {
  formatPath,
  parsePath,
  vec,
  type PathCommand,
  type PathOutline,
  type Vec,
} from '@carom/core';
import { meanOf } from '../scene/rects.ts';
import type { Grip, KindFacts } from './facts.ts';
import { OUTLINE } from './outlines.ts';
import { halve, joined, nodesOf, type PathNode } from './path-sides.ts';

/** Two controls that are this near to a line through their node are kept on one. */
const SMOOTH_SINE = 0.02;

/** A path with some fields of some commands changed. */
function patched(path: PathOutline, patches: readonly (readonly [number, object])[]): PathOutline {
  const commands = parsePath(path.d);
  for (const [index, patch] of patches) Object.assign(commands[index] ?? {}, patch);
  return { ...path, d: formatPath(commands) };
}

interface Control {
  readonly index: number;
  readonly key: 'control1' | 'control2';
  readonly at: Vec;
}

function controlsOf({ before, after }: PathNode, commands: readonly PathCommand[]): Control[] {
  const control = (index: number, key: Control['key']): Control[] => {
    const side = commands[index];
    return side?.kind === 'cubic' ? [{ index, key, at: side[key] }] : [];
  };
  return [...control(before, 'control2'), ...control(after?.index ?? -1, 'control1')];
}

function gripsOf(path: PathOutline, node: PathNode, commands: readonly PathCommand[]): Grip[] {
  const { index: corner, at, after } = node;
  const controls = controlsOf(node, commands);
  const own: Grip = {
    name: `d.${corner}`,
    role: 'corner',
    corner,
    at,
    moved: (to) =>
      patched(path, [
        [corner, { to }],
        [node.before, { to }],
        ...controls.map(
          ({ index, key, at: old }) => [index, { [key]: vec.add(to, vec.sub(old, at)) }] as const,
        ),
      ]),
  };
  const pulls = controls.map((control): Grip => ({
    name: `d.${control.index}.${control.key}`,
    role: control.key === 'control1' ? 'controlAfter' : 'controlBefore',
    corner,
    at: control.at,
    tiedTo: [at],
    moved(to) {
      const opposite = controls.filter((other) => {
        const [a, b] = [vec.unit(vec.sub(control.at, at)), vec.unit(vec.sub(other.at, at))];
        return vec.dot(a, b) < 0 && Math.abs(vec.cross(a, b)) < SMOOTH_SINE;
      });
      const away = vec.unit(vec.sub(at, to));
      return patched(path, [
        [control.index, { [control.key]: to }],
        ...opposite.map(
          ({ index, key, at: old }) =>
            [index, { [key]: vec.addScaled(at, away, vec.distance(old, at)) }] as const,
        ),
      ]);
    },
  }));
  const side = after && commands[after.index];
  if (after && side?.kind === 'quadratic') {
    const moved = (control: Vec): PathOutline => patched(path, [[after.index, { control }]]);
    const name = `d.${after.index}.control`;
    pulls.push({
      name,
      role: 'controlAfter',
      corner,
      at: side.control,
      tiedTo: [at, after.to],
      moved,
    });
  }
  return [own, ...pulls];
}

function halvesAfter(
  { at, after }: PathNode,
  commands: readonly PathCommand[],
): ReturnType<typeof halve> | null {
  const side = after && commands[after.index];
  return after && side ? halve(at, side, after.to) : null;
}

function without(path: PathOutline, corner: number): PathOutline | null {
  const commands = parsePath(path.d);
  const nodes = nodesOf(commands);
  const node = nodes.find(({ index }) => index === corner);
  const [own, next] = [commands[corner], commands[corner + 1]];
  if (!node || !own || own.kind === 'close' || nodes.length <= 2) return null;
  if (!next || next.kind === 'close' || next.kind === 'move') {
    commands.splice(corner, own.kind === 'move' && next?.kind === 'close' ? 2 : 1);
  } else {
    const last = commands[node.before];
    const from = nodes.find(({ after }) => after?.index === node.before)?.at;
    if (from && last && last.kind !== 'close') commands[node.before] = joined(from, last, next);
    // The path now starts where its first side ended.
    if (own.kind === 'move') commands[corner] = { kind: 'move', to: next.to };
    commands.splice(corner + 1, 1);
  }
  return { ...path, d: formatPath(commands) };
}

const landmarks = ({ d }: PathOutline): Vec[] => nodesOf(parsePath(d)).map(({ at }) => at);

export const PATH: KindFacts<PathOutline> = {
  ...OUTLINE,
  icon: 'M2 6C9 6 7 19 13 19S18 9 22 9',
  create({ x, y }, size) {
    const at = (right: number, down: number): string => `${x + size(right)} ${y + size(down)}`;
    return { kind: 'path', d: `M${at(-6, -3)} C${at(-2, -3)} ${at(-2, 3)} ${at(6, 3)}` };
  },
  center: (path) => meanOf(landmarks(path)),
  landmarks,
  grips(path) {
    const commands = parsePath(path.d);
    return nodesOf(commands).flatMap((node) => gripsOf(path, node, commands));
  },
  corners: {
    middles({ d }) {
      const commands = parsePath(d);
      return nodesOf(commands).flatMap((node) => {
        const halves = halvesAfter(node, commands);
        return halves ? [{ after: node.index, at: halves[0].to }] : [];
      });
    },
    split(path, after) {
      const commands = parsePath(path.d);
      const node = nodesOf(commands).find(({ index }) => index === after);
      const halves = node && halvesAfter(node, commands);
      if (halves) commands.splice(after + 1, 1, ...halves);
      return { ...path, d: formatPath(commands) };
    },
    without,
  },
  featured: ['solid'],
};
