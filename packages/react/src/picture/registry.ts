function compare(a: number[], b: number[]): number {
  const differing = a.findIndex((index, depth) => index !== b[depth]);
  return differing < 0 ? 0 : (a[differing] ?? 0) - (b[differing] ?? 0);
}

/**
 * What a figure's children have declared. They live in the canvas's React tree, while handles, label
 * layout and print need them all at once, on the DOM's side.
 */
export class Registry<Item> {
  readonly #entries = new Map<
    object | string,
    { items: readonly Item[]; address: () => number[] }
  >();
  readonly #listeners = new Set<() => void>();
  #version = 0;
  #items: readonly Item[] | null = null;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly version = (): number => this.#version;

  /** In the order in which the children are written. */
  items(): readonly Item[] {
    this.#items ??= Array.from(this.#entries.values(), ({ items, address }) => ({
      items,
      at: address(),
    }))
      .sort((a, b) => compare(a.at, b.at))
      .flatMap(({ items }) => items);
    return this.#items;
  }

  get(key: object | string): readonly Item[] | undefined {
    return this.#entries.get(key)?.items;
  }

  set(key: object | string, items: readonly Item[], address: () => number[] = () => []): void {
    this.#entries.set(key, { items, address });
    this.#changed();
  }

  delete(key: object | string): void {
    if (this.#entries.delete(key)) this.#changed();
  }

  #changed(): void {
    this.#version += 1;
    this.#items = null;
    for (const listener of this.#listeners) listener();
  }
}
