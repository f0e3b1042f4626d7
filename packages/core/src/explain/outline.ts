import { lerp } from '../math/vec.ts';
import type { Chain } from '../outlines/chain.ts';
import { PieceMask } from '../outlines/piece-collider.ts';
import type { OutlinePiece } from '../outlines/types.ts';
import type { StraightPath } from '../paths/straight.ts';
import { firstHit } from '../sweep/first-hit.ts';
import { nearestOn, type Neighbour } from '../sweep/neighbours.ts';
import { explainShape } from './shape.ts';
import type { Chapter } from './steps.ts';
import type { Subject } from './working.ts';

/** A miss is worked through for the piece that is nearest at one of this many steps of the move. */
const LOOKS = 8;

function nearestPart(path: StraightPath, chain: Chain): number | undefined {
  const from = { x: path.x0, y: path.y0 };
  const to = { x: path.x0 + path.vx, y: path.y0 + path.vy };
  const { x, y, width, height } = chain.bounds;
  const looks = Array.from({ length: LOOKS + 1 }, (_, look) => {
    const center = lerp(from, to, look / LOOKS);
    const across = Math.max(x - center.x, center.x - x - width, 0);
    const down = Math.max(y - center.y, center.y - y - height, 0);
    return { center, least: Math.hypot(across, down) };
  });
  // No piece is nearer than the bounds, so of a far outline most looks can be spared.
  let best: Neighbour | undefined;
  for (const { center, least } of looks.sort((a, b) => a.least - b.least)) {
    if (best && least >= best.gap) break;
    const found = nearestOn(chain, 0, { center, radius: 0 });
    if (found && (!best || found.gap < best.gap)) best = found;
  }
  return best?.contact.part;
}

/** The pieces that were hit; or else one that would have been, were nothing in the way; or the nearest. */
function partsToShow({ path, hit, index }: Omit<Subject, 'collider'>, chain: Chain): number[] {
  const hits = hit?.contacts.filter((contact) => contact.index === index) ?? [];
  const parts =
    hits.length > 0
      ? hits.map((contact) => contact.part)
      : [firstHit(path, [chain])?.contacts[0].part ?? nearestPart(path, chain)];
  return [...new Set(parts)].filter((part) => part !== undefined);
}

/** An outline is explained by the piece that matters, since it may have thousands. */
export function explainOutline(subject: Omit<Subject, 'collider'>, chain: Chain): Chapter[] {
  return partsToShow(subject, chain).map((part, place) => {
    const piece = chain.pieces[part] as OutlinePiece;
    const mask = new PieceMask(piece, chain.isSolid ? chain : null);
    const { steps, candidates } = explainShape({ ...subject, part }, piece.shape, mask);
    // The first piece's ids leave out its part, so that they hold as a drag moves the hit along.
    const idOf = (id: string): string => (place === 0 ? id : `${id}.${part}`);
    return {
      steps: steps.map((step) => ({ ...step, id: idOf(step.id), part })),
      candidates: candidates.map((candidate) => ({ ...candidate, part })),
    };
  });
}
