/** Which of a scene's handles the reader may move. */
export interface LockProps {
  /** `true` locks all. A path locks all under it, and `*` is any index: `obstacles.*.radius`. */
  readonly locked?: boolean | readonly string[];
  /** Paths that stay free even so. */
  readonly unlocked?: readonly string[];
}

function covers(patterns: readonly string[], path: string): boolean {
  const keys = path.split('.');
  return patterns.some((pattern) =>
    pattern.split('.').every((key, depth) => key === '*' || key === keys[depth]),
  );
}

export function isLocked(path: string, { locked = false, unlocked = [] }: LockProps): boolean {
  return (typeof locked === 'boolean' ? locked : covers(locked, path)) && !covers(unlocked, path);
}

/** Tells whether an item of a list has no free handle, quickly enough to ask of each in a crowd. */
export function whollyLocked(list: string, locks: LockProps): (index: number) => boolean {
  const freed = new Set(
    (locks.unlocked ?? []).flatMap((pattern) => {
      const [head, index = '*'] = pattern.split('.');
      return head === list || head === '*' ? [index] : [];
    }),
  );
  const isShut = !freed.has('*') && isLocked(list, { locked: locks.locked });
  return (index) => isShut && !freed.has(`${index}`);
}
