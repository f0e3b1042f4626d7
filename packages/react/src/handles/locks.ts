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
