/** What `attempt` gives. */
export type Attempt<Value> = { value: Value; error: null } | { value: null; error: Error };

export function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}

/** A result or its error, so that bad input can be shown rather than thrown at the page. */
export function attempt<Value>(compute: () => Value): Attempt<Value> {
  try {
    return { value: compute(), error: null };
  } catch (thrown) {
    return { value: null, error: asError(thrown) };
  }
}
