import type { World } from '@carom/core';

// Not `movedWalls`: a painter that read it would ask for another repaint, for ever.
const CHANGES = /^(add|update|remove|move$|advance)/;

/** Stands for whichever world is current, and tells of every call that may have changed it. */
export function watchedWorld(current: () => World, onChange: () => void): World {
  return new Proxy(current(), {
    get(_, name) {
      const member: unknown = Reflect.get(current(), name);
      if (typeof member !== 'function') return member;
      return (...values: unknown[]): unknown => {
        const result: unknown = Reflect.apply(member, current(), values);
        if (typeof name === 'string' && CHANGES.test(name)) onChange();
        return result;
      };
    },
  });
}
