import { type HandleBaseProps, useWords } from '@carom/react';

type Name = 'ball' | 'radius' | 'move' | 'peg' | 'startDeg' | 'endDeg';

/** The names and looks that the kit's presets give to these handles. */
export function useHandleNames(): Record<Name, HandleBaseProps> {
  const { say } = useWords();
  const ball = { name: say('name.ball') };
  const arc = { name: say('name.only.arc') };
  const peg = { name: say('name.only.circle') };
  return {
    ball: { name: 'balls.0.center', label: say('handle.center', ball), color: 'start' },
    radius: { name: 'balls.0.radius', label: say('handle.radius', ball), color: 'start' },
    move: {
      name: 'balls.0.velocity',
      label: say('handle.velocity', ball),
      color: 'end',
      shape: 'ring',
    },
    peg: { name: 'obstacles.0.center', label: say('handle.center', peg), color: 'obstacle' },
    startDeg: {
      name: 'obstacles.0.startDeg',
      label: say('handle.startDeg', arc),
      color: 'obstacle',
    },
    endDeg: { name: 'obstacles.0.endDeg', label: say('handle.endDeg', arc), color: 'obstacle' },
  };
}
