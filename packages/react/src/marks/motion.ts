import { bandGlyphs, contactGlyphs, bounceGlyphs } from '../glyphs/motion.ts';
import type { BouncePathProps, ContactProps, SweptBandProps } from '../glyphs/motion.ts';
import { mark, type MarkComponent } from './mark.tsx';

/** All the ground that a ball covers in one move. */
export const SweptBand: MarkComponent<SweptBandProps> = /* @__PURE__ */ mark(
  'SweptBand',
  bandGlyphs,
);

/** A hit: the ball at first contact, and each point of contact with its normal. */
export const Contact: MarkComponent<ContactProps> = /* @__PURE__ */ mark('Contact', contactGlyphs);

/** The route of a ball's centre through its bounces. */
export const BouncePath: MarkComponent<BouncePathProps> = /* @__PURE__ */ mark(
  'BouncePath',
  bounceGlyphs,
);
