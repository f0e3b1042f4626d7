import type { Scene } from '@carom/core';
import type { FrameProps } from '@carom/react';
import type { ReactElement } from 'react';
import type { StageControl } from './use-stage.ts';

/** What the stage gives the figure of either mode. */
export interface StageProps {
  readonly scene: Scene;
  readonly frame: FrameProps;
  readonly control: StageControl;
  /** The editor's marks, over the scene as it stands on screen. */
  readonly marks: (shown: Scene | null) => ReactElement;
}
