import type { Scene } from '@carom/core';
import { sceneToSvg, type Show, type SvgOptions } from '@carom/react';
import { Refusal } from '../files/refusal.ts';
import { homeView } from '../scene/measures.ts';
import { partsOf, type Look } from '../state/look.ts';

const PNG_SCALE = 3;
const NO_SWEEP: Show = {
  band: false,
  motion: false,
  end: false,
  contact: false,
  labels: false,
  outerCircle: false,
  innerCircle: false,
  endCircles: false,
  chord: false,
  candidates: false,
  target: false,
};

/** The sweep as it is shown, or the start of the run. */
export function svgOf(scene: Scene, look: Look, options: SvgOptions = {}): string {
  if (look.mode === 'sweep') {
    const show = { ...partsOf(look), ...options.show };
    return sceneToSvg(scene, { ...options, show, step: look.step, t: look.t });
  }
  // A whole second of motion for every ball would bury the scene in arrows.
  const balls = scene.balls.map((ball) => ({ ...ball, velocity: { x: 0, y: 0 } }));
  const svg = sceneToSvg(
    { ...scene, balls },
    { ...options, view: homeView(scene), show: NO_SWEEP },
  );
  // The description is of a sweep, which this picture is not.
  return svg.replace(/<desc>.*?<\/desc>/s, '');
}

export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = svgAddress(svg);
  await image.decode();
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [image.width * PNG_SCALE, image.height * PNG_SCALE];
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Refusal((words) => words.noPng);
  return png;
}
