import type { Scene } from '@carom/core';
import type { SvgOptions } from '@carom/react';

/** The picture on a lesson's card, which is twice as wide as it is high. */
export interface Card extends SvgOptions {
  readonly scene: Scene;
}
