import { CaromError, leastVersion, type Scene } from '@carom/core';
import { countItems, EMPTY_SCENE, withList } from '../scene/items.ts';
import type { Remark } from '../state/editor.ts';
import { importSvg, type ImportedSvg } from '../svg/import-svg.ts';
import { isLimit } from '../svg/limits.ts';
import { Refusal } from './refusal.ts';

function imported(text: string): ImportedSvg {
  try {
    return importSvg(text);
  } catch (error) {
    if (!(error instanceof CaromError)) throw error;
    const { code, path, line, expected } = error;
    throw new Refusal((words) => {
      if (code === 'empty') return words.svgEmpty;
      if (code !== 'too-large')
        return path === 'entities' ? words.svgEntities : words.svgBroken(line);
      return isLimit(path) && expected?.max
        ? words.svgTooLarge(expected.max, words.svgCounts[path])
        : words.svgTooDetailed;
    });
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
