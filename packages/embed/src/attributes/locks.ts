import type { LockProps } from '@carom/react';
import { refuseWord, type Attribute, type AttributeTable } from './table.ts';
import { asFlag, items } from './values.ts';

const BALL_PATH = /^(balls|\*)(\.(\d+|\*)(\.(center|radius|velocity|\*))?)?$/;
const OBSTACLE_PATH =
  /^(obstacles|outlines|\*)(\.(\d+|\*)(\.(center|radius|startDeg|endDeg|start|end|\*))?)?$/;

// A misspelt path would lock nothing, and its author would not know.
function paths(attribute: Attribute): string[] {
  return items(attribute.text).map((path) =>
    BALL_PATH.test(path) || OBSTACLE_PATH.test(path)
      ? path
      : refuseWord(attribute, path, { key: 'known.paths' }),
  );
}

export const LOCK_ATTRIBUTES: AttributeTable<LockProps> = {
  locked: (given) => ({ locked: asFlag(given) ?? paths(given) }),
  unlocked: (given) => ({ unlocked: paths(given) }),
};
