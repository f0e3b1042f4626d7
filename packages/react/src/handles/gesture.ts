import { numbersOf, sameNumbers, type HandleSpec } from '../picture/handle-spec.ts';

/** One edit of one handle, from the first move to its end: a drag, a held key or a typed number. */
export class Gesture {
  readonly #find: () => HandleSpec | undefined;
  readonly #start: readonly number[];
  #last: readonly number[];
  #seen: HandleSpec;

  /** `find` gives the handle as last rendered, whose callbacks know the latest state. */
  constructor(spec: HandleSpec, find: () => HandleSpec | undefined) {
    this.#find = find;
    this.#seen = spec;
    this.#start = this.#last = numbersOf(spec);
  }

  get id(): string {
    return this.#seen.id;
  }

  /** Offers new numbers to the handle's owner, who may take, alter or ignore them. */
  offer(compute: (spec: HandleSpec) => readonly number[]): void {
    const spec = (this.#seen = this.#find() ?? this.#seen);
    const numbers = compute(spec);
    if (!numbers.every(Number.isFinite) || sameNumbers(numbers, this.#last)) return;
    this.#last = numbers;
    spec.change(numbers);
  }

  commit(): void {
    if (!sameNumbers(this.#last, this.#start)) (this.#find() ?? this.#seen).commit(this.#last);
  }

  cancel(): void {
    this.offer(() => this.#start);
  }
}
