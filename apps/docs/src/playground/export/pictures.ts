import type { Scene } from '@carom/core';
import { sceneToSvg, simulationToSvg, svgToPng, type SvgOptions } from '@carom/react';
import { Refusal } from '../files/refusal.ts';
import { partsOf, type Look } from '../state/look.ts';

/** The sweep as it is shown, or the start of the run. */
export function svgOf(scene: Scene, look: Look, options: SvgOptions = {}): string {
  const parts = partsOf(look);
  if (look.mode === 'simulation') return simulationToSvg(scene, { ...options, ...parts });
  const show = { ...parts, ...options.show };
  return sceneToSvg(scene, { ...options, show, step: look.step, t: look.t });
}

export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export async function pngOf(svg: string): Promise<Blob> {
  const png = await svgToPng(svg);
  if (!png) throw new Refusal((words) => words.noPng);
  return png;
}
