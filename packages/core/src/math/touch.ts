/**
 * Two things touch when their gap is within this fraction of the summed sizes of their coordinates
 * and radii: the rounding that those numbers already carry. Four ulps, and the sweep's only tolerance.
 */
export const TOUCH: number = 2 ** -50;

/** When bounces are resolved, gaps within this fraction of the radii count as closed at one moment. */
export const ONE_MOMENT: number = 1e-9;

/** Normals whose dot product reaches this are one wall. The next tile of a floor is not a second. */
export const SAME_WALL: number = 1 - 1e-8;

/** Pieces of an outline that meet within this many radians of a common tangent make no corner. */
export const SMOOTH: number = 1e-6;
