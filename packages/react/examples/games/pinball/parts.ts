import { vec, type SceneOutline, type Vec } from '@carom/core';

export const COLORS = {
  rail: '#7fb4ff',
  bumper: '#ff5c8a',
  lane: '#5ef0c8',
  target: '#ffd23f',
  flipper: '#ff9f45',
};

export const rail = (d: string): SceneOutline => ({ kind: 'path', d, color: COLORS.rail });

/** Two circles and their common tangents. Its rubber grips, so a raised flipper can catch a ball. */
function flipper(id: string, pivot: Vec, deg: number): SceneOutline {
  const [length, base, tip] = [7.1, 1.1, 0.55];
  const end = vec.add(pivot, vec.fromDeg(deg, length));
  const spread = (Math.acos((base - tip) / length) * 180) / Math.PI;
  const on = (center: Vec, radius: number, sense: number): string =>
    Object.values(vec.add(center, vec.fromDeg(deg + sense * spread, radius))).join(' ');
  const d = `M${on(pivot, base, -1)} L${on(end, tip, -1)} A${tip} ${tip} 0 0 1 ${on(end, tip, 1)}
    L${on(pivot, base, 1)} A${base} ${base} 0 1 1 ${on(pivot, base, -1)} Z`;
  const rubber = { restitution: 0.2, friction: 0.5, color: COLORS.flipper };
  return { id, kind: 'path', d, pivot, solid: true, ...rubber };
}

/** The lower playfield's left side, or its mirror image. */
export function side(name: 'left' | 'right'): SceneOutline[] {
  const x = (left: number): number => (name === 'left' ? left : 46 - left);
  const turn = name === 'left' ? 0 : 1;
  const corner = (left: number, y: number): Vec => ({ x: x(left), y });
  return [
    rail(`M${x(0)} 42 A13 13 0 0 ${turn} ${x(5)} 52.2 L${x(0)} 57`),
    rail(`M${x(3.6)} 63 V75.7 A4 4 0 0 ${turn} ${x(5.4)} 79.05 L${x(13.9)} 84.7`),
    {
      kind: 'polygon',
      points: [corner(7.8, 66), corner(7.8, 75), corner(12.8, 78.4)],
      solid: true,
      color: COLORS.rail,
    },
    {
      id: `sling-${name}`,
      kind: 'polygon',
      points: [corner(8.6, 67.4), corner(12.6, 77.3)],
      open: true,
      kick: 55,
      color: COLORS.bumper,
    },
    flipper(name, corner(13.8, 86), name === 'left' ? 30 : 150),
  ];
}

export function pit(id: string, x: number, y: number, width: number, height: number): SceneOutline {
  const center = { x: x + width / 2, y: y + height / 2 };
  return { id, kind: 'box', center, width, height, sensor: 'absorb' };
}
