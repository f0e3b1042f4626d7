/**
 * Reorders the indices so that no key of the first half exceeds one of the second, and returns the
 * size of that half. Quickselect: linear time, where sorting at every level of a tree would not be.
 */
export function selectMedian(indices: Int32Array, keys: Float64Array): number {
  const keyAt = (place: number): number => keys[indices[place] as number] as number;
  const half = indices.length >> 1;
  let first = 0;
  let last = indices.length - 1;
  // The pivot hops about, so that no regular layout is a worst case.
  for (let hop = 0.5; first < last; hop = (hop + 0.618034) % 1) {
    const pivot = keyAt(first + Math.floor(hop * (last - first)));
    let low = first;
    let high = last;
    while (low <= high) {
      while (keyAt(low) < pivot) low++;
      while (keyAt(high) > pivot) high--;
      if (low > high) break;
      const moved = indices[low] as number;
      indices[low++] = indices[high] as number;
      indices[high--] = moved;
    }
    if (half <= high) last = high;
    else if (half >= low) first = low;
    else break;
  }
  return half;
}
