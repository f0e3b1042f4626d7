/** A piece of a sweep's figure that can be shown or hidden. */
export type Part =
  | 'motion' // the vector v
  | 'band' // the ground the ball covers
  | 'end' // the ball where the move would end
  | 'contact' // the ball at first contact, and the point
  | 'normal'
  | 'bounce' // the path after the hit
  | 'endsOnly' // tests only the ends of the move, so the ball tunnels
  | 'labels'
  | 'status'
  | 'explanation' // a step's sentence and formula
  | 'construction' // the default of the next six
  | 'vc'
  | 'p2'
  | 'vn'
  | 'reach' // the circle and the hypotenuse
  | 'moveBack'
  | 'p3'
  | 'along' // the projection of vc on v
  | 'outerCircle' // of an arc: R + r
  | 'innerCircle' // R − r
  | 'endCircles'
  | 'chord' // with its normal
  | 'candidates'
  | 'target'; // where to aim to hit both ends

/** Which parts to show. Those left out keep their default. */
export type Show = { readonly [Name in Part]?: boolean } & {
  /** The segments and arcs that stand for each outline. Default false. */
  readonly pieces?: boolean;
};

/** The parts that `construction` switches together. */
export const CONSTRUCTION_PARTS = ['vc', 'p2', 'vn', 'reach', 'moveBack', 'p3'] as const;

const OFF_BY_DEFAULT: ReadonlySet<Part> = new Set(['bounce', 'endsOnly', 'construction', 'along']);

/** Whether a part is shown, with the defaults filled in. */
export function isShown(show: Show, part: Part): boolean {
  if (CONSTRUCTION_PARTS.some((name) => name === part))
    return show[part] ?? show.construction ?? false;
  return show[part] ?? !OFF_BY_DEFAULT.has(part);
}
