'use client';

import type { ReactElement } from 'react';
import { Button } from '../../controls/Button.tsx';
import { useWordsFrom } from '../../words/LocaleProvider.tsx';
import { SIMULATION_TEXTS } from '../../words/simulation/index.ts';
import type { WorldState } from '../types.ts';

/** Play and pause for a run with no controls. It lies over the picture, so it adds no height. */
export function CornerPlay({ world }: { readonly world: WorldState }): ReactElement {
  const { say } = useWordsFrom(SIMULATION_TEXTS);
  const { playing } = world;
  const toggle = (): void => {
    // With no Reset at hand, a run that can go no further begins again.
    if (world.jammed !== null) world.seek(0);
    world.setPlaying(!playing);
  };
  return (
    <div className="carom-corner">
      <Button label={say(playing ? 'world.pause' : 'world.play')} onClick={toggle}>
        <span className="carom-play" data-playing={playing ? '' : undefined} />
      </Button>
    </div>
  );
}
