import type { Vec } from '@carom/core';
import type { Flash } from './rules.ts';

export type Pen = CanvasRenderingContext2D;

const FLASH_SECONDS = 0.6;

export function disc(pen: Pen, { x, y }: Vec, radius: number, fill: Pen['fillStyle']): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

/** Light from the top left, which makes a disc a sphere. */
export function shine(pen: Pen, center: Vec, radius: number): void {
  const [x, y] = [center.x - 0.35 * radius, center.y - 0.4 * radius];
  const light = pen.createRadialGradient(x, y, 0, x, y, 1.55 * radius);
  light.addColorStop(0, '#fffb');
  light.addColorStop(0.35, '#fff0');
  light.addColorStop(0.55, '#0000');
  light.addColorStop(1, '#0008');
  disc(pen, center, radius, light);
}

export function write(pen: Pen, text: string, at: Vec, size: number, color: string): void {
  pen.save();
  pen.translate(at.x, at.y);
  // Browsers round a font of a fraction of a unit, so the pen is scaled and not the font.
  pen.scale(size / 20, size / 20);
  pen.font = '700 20px system-ui, sans-serif';
  pen.textAlign = 'center';
  pen.fillStyle = color;
  pen.fillText(text, 0, 7);
  pen.restore();
}

/** A ring that spreads and fades from each recent flash, with its points rising. */
export function paintFlashes(pen: Pen, flashes: readonly Flash[], now: number, size: number): void {
  for (const { time, at, color, text } of flashes) {
    const age = (now - time) / FLASH_SECONDS;
    if (age < 0 || age >= 1) continue;
    pen.globalAlpha = (1 - age) ** 3 * 0.7;
    disc(pen, at, size * (0.6 + 1.4 * Math.sqrt(age)), color);
    pen.globalAlpha = 1 - age ** 2;
    if (text) write(pen, text, { x: at.x, y: at.y - size * (0.8 + age) }, 0.8 * size, '#fff');
  }
  pen.globalAlpha = 1;
}
