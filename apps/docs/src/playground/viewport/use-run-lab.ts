import { useLab, type Lab, type LabSettings, type WorldState } from '@carom/react';
import { useEffect } from 'react';
import { shownLab } from '../export/shown-lab.ts';
import { partsOf, withSwitch, type Look } from '../state/look.ts';
import type { ViewProps } from './view-props.ts';

function lookOf({ sliders, graphs, ...rest }: LabSettings): Partial<Look> {
  return {
    ...rest,
    ...(sliders && { sliders: [sliders].flat() }),
    ...(graphs && { graphs: [graphs].flat() }),
  };
}

/** The laboratory, with its settings kept in the editor so that links and exports have them. */
export function useRunLab(
  world: WorldState,
  { scene, look, frame, dispatch }: ViewProps,
  concealed: boolean,
): Lab {
  const { sliders, graphs, ruler, protractor, pressureOn, strobeSeconds } = look;
  const lab = useLab(world, {
    ...{ sliders, graphs, ruler, protractor, pressureOn, concealed },
    strobeSeconds: strobeSeconds ?? undefined,
    show: partsOf(look),
    frame: { ...frame, title: scene.title },
    authoring: true,
    onLabChange: (change) => dispatch({ type: 'look', change: lookOf(change) }),
    // An export that named graphs would show them.
    onPartChange: (part, on) =>
      dispatch({
        type: 'look',
        change: { show: withSwitch(look, part, on), ...(part === 'graphs' && { graphs: [] }) },
      }),
    onSceneChange: (next) => {
      // A slider changes the start, and not the moment at which the run is paused.
      dispatch({ type: 'set', moment: null });
      dispatch({ type: 'edit', scene: next, run: 'slider' });
    },
    onSceneCommit: () => dispatch({ type: 'set', run: null }),
  });
  useEffect(() => {
    shownLab.current = lab;
    return () => void (shownLab.current = null);
  });
  return lab;
}
