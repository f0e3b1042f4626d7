import { CaromError, leastVersion, type Scene } from '@carom/core';
import { countItems, EMPTY_SCENE, withList } from '../scene/items.ts';
import type { Remark } from '../state/editor.ts';
import { importSvg, type ImportedSvg } from '../svg/import-svg.ts';
import { Refusal } from './refusal.ts';

function imported(text: string): ImportedSvg {
  try {
    return importSvg(text);
  } catch (error) {
    if (!(error instanceof CaromError)) throw error;
    const { code, message } = error;
    if (code === 'empty') throw new Refusal((words) => words.svgEmpty);
    throw new Refusal((words) =>
      words[code === 'too-large' ? 'svgTooLarge' : 'svgBroken'](message),
    );
  }
}

/** An SVG file as a scene of its own, with a notice of what came in and what did not. */
export function readSvg(text: string): { scene: Scene; notice: Remark } {
  const { outlines, obstacles, view, skipped } = imported(text);
  const scene = withList({ ...EMPTY_SCENE, view, obstacles }, 'outlines', outlines);
  return {
    scene: { ...scene, version: leastVersion(scene) },
    notice: ({ svg }) =>
      svg.imported(
        countItems(scene),
        skipped.map(({ what, count }) => svg.skipped[what](count)),
      ),
  };
}
