import type { Vec } from '../../types.ts';
import type { PathCommand } from '../types.ts';

function pair({ x, y }: Vec): string {
  return `${x} ${y}`;
}

function formatCommand(command: PathCommand): string {
  switch (command.kind) {
    case 'move':
      return `M${pair(command.to)}`;
    case 'line':
      return `L${pair(command.to)}`;
    case 'quadratic':
      return `Q${pair(command.control)} ${pair(command.to)}`;
    case 'cubic':
      return `C${pair(command.control1)} ${pair(command.control2)} ${pair(command.to)}`;
    case 'arc': {
      const { radiusX, radiusY, angleDeg, largeArc, sweep, to } = command;
      return `A${radiusX} ${radiusY} ${angleDeg} ${+largeArc} ${+sweep} ${pair(to)}`;
    }
    case 'close':
      return 'Z';
  }
}

/** Commands as SVG path data, which `parsePath` reads back to the last digit. */
export function formatPath(commands: readonly PathCommand[]): string {
  return commands.map(formatCommand).join(' ');
}
