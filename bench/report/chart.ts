import { figure } from './numbers.ts';
import type { Bar, Chart, Panel } from './types.ts';

// Laid out for a phone, and shown a little larger where there is room.
const WIDTH = 340;
const ZOOM = 1.3;
const MARGIN = 12;
const TOP = 54;
const ROW = 38;
const PANEL_HEAD = 32;
const PANEL_GAP = 8;
const BAR_START = 132;
const LONGEST_BAR = 148;

// It paints its own ground, so it stays legible on a page whose theme differs from the system's.
const STYLE = `
svg { --ground: #fff; --edge: #dfe3e8; --ink: #1c2128; --quiet: #59636e; --ours: #1f66d0; --peer: #a3adb8 }
@media (prefers-color-scheme: dark) {
  svg { --ground: #161b22; --edge: #30363d; --ink: #e8edf3; --quiet: #a0aab6; --ours: #62a4ff; --peer: #5d6875 }
}
text { font: 12.5px system-ui, sans-serif; fill: var(--ink) }
rect { fill: var(--peer) }
path { stroke: var(--edge) }
.ground { fill: var(--ground); stroke: var(--edge) }
.title { font-size: 14px; font-weight: 600 }
.head, .ours text { font-weight: 600 }
.ours rect { fill: var(--ours) }
text.note { font-size: 11.5px; font-weight: 400; fill: var(--quiet) }
`;

const escaped = (words: string): string => words.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function text(x: number, y: number, words: string, kind?: string): string {
  return `<text x="${x}" y="${y}"${kind ? ` class="${kind}"` : ''}>${escaped(words)}</text>`;
}

function barAt(y: number, { label, value, note, isOurs }: Bar, most: number): string {
  const length = Number.isFinite(value) ? Math.max(1, Math.round((LONGEST_BAR * value) / most)) : 0;
  return [
    isOurs ? '<g class="ours">' : '<g>',
    text(MARGIN, y + 12, label),
    `<rect x="${BAR_START}" y="${y}" width="${length}" height="15" rx="2"/>`,
    text(BAR_START + length + 7, y + 12, figure(value)),
    text(MARGIN, y + 28, note, 'note'),
    '</g>',
  ].join('');
}

function panelAt(y: number, { title, bars }: Panel): string[] {
  const lengthOf = ({ value }: Bar): number => (Number.isFinite(value) ? value : 0);
  const sorted = [...bars].sort((a, b) => lengthOf(b) - lengthOf(a));
  const most = Math.max(...bars.map(lengthOf));
  return [
    text(MARGIN, y + 15, title, 'head'),
    `<path d="M${MARGIN} ${y + 23.5}H${WIDTH - MARGIN}"/>`,
    ...sorted.map((bar, row) => barAt(y + PANEL_HEAD + row * ROW, bar, most)),
  ];
}

/** Panels of bars from zero, each panel to its own scale, with the quickest on top. */
export function drawChart({ title, panels }: Chart): string {
  const parts: string[] = [];
  let height = TOP;
  for (const panel of panels) {
    parts.push(...panelAt(height, panel));
    height += PANEL_HEAD + panel.bars.length * ROW + PANEL_GAP;
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH * ZOOM}" height="${Math.round(height * ZOOM)}" viewBox="0 0 ${WIDTH} ${height}" role="img">`,
    `<title>${escaped(title)}</title>`,
    `<style>${STYLE}</style>`,
    `<rect class="ground" x="0.5" y="0.5" width="${WIDTH - 1}" height="${height - 1}" rx="8"/>`,
    text(MARGIN, 26, title, 'title'),
    text(MARGIN, 43, 'longer is quicker; each panel has its own scale', 'note'),
    ...parts,
    '</svg>\n',
  ].join('\n');
}
