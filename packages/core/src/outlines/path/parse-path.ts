import { refuse } from '../../input/error.ts';
import { add, sub } from '../../math/vec.ts';
import type { Vec } from '../../types.ts';
import { checkLimit, OUTLINE_LIMITS } from '../limits.ts';
import type { PathCommand } from '../types.ts';
import { Scanner } from './scanner.ts';

const MOVE = /m/iy;
const COMMAND = /[mlhvcsqtaz]/iy;
const ORIGIN: Vec = { x: 0, y: 0 };

/** Reads the numbers of one command. The pen is `at` the end of the `last` one. */
function readCommand(scanner: Scanner, letter: string, at: Vec, last?: PathCommand): PathCommand {
  const name = letter.toUpperCase();
  const origin = name === letter ? ORIGIN : at;
  const number = (): number => scanner.number(`a number for ${letter}`);
  const point = (): Vec => add(origin, { x: number(), y: number() });
  const mirrored = (control: Vec): Vec => add(at, sub(at, control));
  switch (name) {
    case 'M':
      return { kind: 'move', to: point() };
    case 'L':
      return { kind: 'line', to: point() };
    case 'H':
      return { kind: 'line', to: { x: origin.x + number(), y: at.y } };
    case 'V':
      return { kind: 'line', to: { x: at.x, y: origin.y + number() } };
    case 'C':
    case 'S': {
      const smooth = last?.kind === 'cubic' ? mirrored(last.control2) : at;
      const control1 = name === 'C' ? point() : smooth;
      return { kind: 'cubic', control1, control2: point(), to: point() };
    }
    case 'Q':
    case 'T': {
      const smooth = last?.kind === 'quadratic' ? mirrored(last.control) : at;
      return { kind: 'quadratic', control: name === 'Q' ? point() : smooth, to: point() };
    }
    case 'A':
      return {
        kind: 'arc',
        radiusX: Math.abs(number()),
        radiusY: Math.abs(number()),
        angleDeg: number(),
        largeArc: scanner.flag(),
        sweep: scanner.flag(),
        to: point(),
      };
    default:
      return { kind: 'close' };
  }
}

/** Reads path data that stands in the field `path`, and throws if it is bad. */
export function checkPathData(d: unknown, path: string): PathCommand[] {
  if (typeof d !== 'string') refuse('wrong-type', path, d, 'a string', { type: 'path' });
  checkLimit(d.length, OUTLINE_LIMITS.pathLength, path, 'characters');
  const scanner = new Scanner(d, path);
  const commands: PathCommand[] = [];
  let start = ORIGIN;
  let at = ORIGIN;
  let letter = scanner.command(MOVE) ?? scanner.fail('M or m');
  for (;;) {
    const command = readCommand(scanner, letter, at, commands.at(-1));
    commands.push(command);
    if (command.kind === 'move') {
      start = command.to;
      // Further pairs after a move are lines.
      letter = letter === 'M' ? 'L' : 'l';
    }
    at = command.kind === 'close' ? start : command.to;
    if (scanner.isDone) return commands;
    letter =
      scanner.command(COMMAND) ?? (command.kind === 'close' ? scanner.fail('a command') : letter);
  }
}

/** SVG path data as a list of commands, in absolute coordinates. */
export function parsePath(d: string): PathCommand[] {
  return checkPathData(d, 'd');
}
