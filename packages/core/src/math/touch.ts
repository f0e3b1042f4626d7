/**
 * Two things touch when their gap is within this fraction of the summed sizes of their coordinates
 * and radii: the rounding that those numbers already carry. It is the sweep's only tolerance.
 */
export const TOUCH: number = 4 * Number.EPSILON;

/** When bounces are resolved, gaps within this fraction of the radii count as closed at one moment. */
export const ONE_MOMENT: number = 1e-9;
