import type { Scene } from '@carom/core';
import type { FrameProps } from '@carom/react';
import type { Dispatch } from 'react';
import type { Look } from '../state/look.ts';
import type { Action } from '../state/reducer.ts';
import type { InputRef } from './input.ts';

/** What the figure of either mode is given. It reads nothing else, so a drag need not render it. */
export interface ViewProps {
  readonly scene: Scene;
  readonly look: Look;
  readonly frame: FrameProps;
  readonly input: InputRef;
  readonly dispatch: Dispatch<Action>;
}
