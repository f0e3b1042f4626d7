/** Copies of a value with one item of a list dropped, or one number cut to fewer digits. */
function* simpler(value: unknown, keep: readonly string[]): Generator {
  if (typeof value === 'number') {
    const rounded = [1, 2, 4, 8].map((digits) => Number(value.toPrecision(digits)));
    yield* rounded.filter((number) => String(number).length < String(value).length);
  } else if (Array.isArray(value)) {
    for (const index of value.keys()) yield value.toSpliced(index, 1);
    for (const [index, item] of value.entries()) {
      for (const other of simpler(item, keep)) yield value.with(index, other);
    }
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, field] of Object.entries(value)) {
      if (keep.includes(key)) continue;
      for (const other of simpler(field, keep)) yield { ...value, [key]: other };
    }
  }
}

/** The simplest case found that has the same fault. The fields named in `keep` stay as they are. */
export function shrink<T>(failing: T, faultOf: (one: T) => string | null, keep: string[] = []): T {
  const fault = faultOf(failing);
  for (const candidate of simpler(failing, keep)) {
    if (faultOf(candidate as T) === fault) return shrink(candidate as T, faultOf, keep);
  }
  return failing;
}
