'use client';

import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '../controls/Button.tsx';
import { deferred, useDeferred } from '../hooks/deferred.ts';
import { useBrowserLayoutEffect } from '../hooks/use-browser-layout-effect.ts';
import { loadLab, type LabExports } from '../load-lab.ts';
import { usePicture } from '../picture/context.ts';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { SIMULATION_TEXTS } from '../words/simulation/index.ts';
import { LAB_PARTS, listOf } from './lab-props.ts';
import type { LabOptions, LabSettings, LabSetup } from './lab-props.ts';
import type { WorldState } from './types.ts';

/** The pieces of a laboratory, to be put in a `Figure`. */
export interface Lab {
  /** For the picture, after the world's own marks and handles. */
  readonly marks: ReactElement;
  /** In the frame of the centre of mass `marks` is the whole picture: leave the world's own out. */
  readonly replacesWorld: boolean;
  /** For the footer: the sliders, readings, graphs and downloads. */
  readonly panels: ReactElement | null;
  /** The button that opens the tools, or the downloads. */
  readonly button: (part: 'tools' | 'downloads') => ReactElement;
  /** Downloads the laboratory if need be, and gives the makers of its files. */
  readonly exports: () => Promise<LabExports>;
}

const LAB = /* @__PURE__ */ deferred(loadLab);

type Chosen = readonly [name: string, value: unknown, over: string | undefined];

/** The author's settings, with the reader's over them. */
function useSettings(options: LabOptions): [LabSettings, LabSetup['adjust']] {
  const offered = (name: string): string | undefined => JSON.stringify(Reflect.get(options, name));
  const [chosen, setChosen] = useState<readonly Chosen[]>([]);
  const standing = chosen.filter(([name, , over]) => offered(name) === over);
  if (standing.length < chosen.length) setChosen(standing);
  const adjust = (change: LabSettings): void => {
    setChosen([
      ...standing.filter(([name]) => !(name in change)),
      ...Object.entries(change).map(([name, value]): Chosen => [name, value, offered(name)]),
    ]);
    options.onLabChange?.(change);
  };
  return [Object.fromEntries(standing), adjust];
}

function Screen({ into }: { readonly into: LabSetup['screen'] }): null {
  const picture = usePicture();
  useBrowserLayoutEffect(() => {
    if (picture.medium === 'canvas') Object.assign(into, { current: picture });
  });
  return null;
}

/** Readings, instruments, sliders, graphs and downloads for a run. They load when first shown. */
export function useLab(world: WorldState, options: LabOptions): Lab {
  const { say, locale, messages } = useWordsFrom(SIMULATION_TEXTS, options);
  const [settings, adjust] = useSettings(options);
  const [screen] = useState((): LabSetup['screen'] => ({ current: null }));
  // Naming graphs is asking to see them.
  const show = { graphs: listOf(options.graphs).length > 0, ...options.show };
  const setup = { ...options, ...settings, show, locale, messages, world, adjust, screen };
  const wanted =
    !world.error && (LAB_PARTS.some((part) => show[part]) || listOf(setup.sliders).length > 0);
  const loaded = useDeferred(LAB, wanted);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (wanted) LAB.load().catch(() => setFailed(true));
  }, [wanted]);
  const shown = wanted && loaded;

  return {
    marks: (
      <>
        <Screen into={screen} />
        {shown && <shown.Marks setup={setup} />}
      </>
    ),
    replacesWorld: Boolean(shown && show.centerFrame),
    panels: shown ? (
      <shown.Panels setup={setup} />
    ) : wanted && failed ? (
      <div role="alert">{say('world.noLab')}</div>
    ) : null,
    button: (part) => (
      <Button
        key={part}
        expanded={show[part] ?? false}
        onClick={() => options.onPartChange(part, !show[part])}
      >
        {say(`world.${part}`)}
      </Button>
    ),
    exports: async () => (await loadLab()).exportsOf(setup),
  };
}
