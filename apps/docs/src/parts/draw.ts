/** One of `least`, `least + step` and so on, up to `most`. */
export type Draw = (least: number, most: number, step?: number) => number;

/** Park and Miller's generator. A seed gives everyone the same numbers. */
export function createDraw(seed: number): Draw {
  let state = seed;
  return (least, most, step = 10) => {
    state = (state * 48_271) % 2_147_483_647;
    return least + step * (state % ((most - least) / step + 1));
  };
}
