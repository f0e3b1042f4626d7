import type { Scene } from '@carom/core';
import { allItems } from '../scene/items.ts';
import type { NamedImpact } from './impacts.ts';

type Column = readonly [
  heading: string,
  cell: (impact: NamedImpact, row: number) => number | string,
];

const NAMES = ['id', 'label', 'color', 'data'] as const;

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
function textCell(value: unknown): string {
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  const inert = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/.test(text) ? `'${text}` : text;
  return inert && `"${inert.replaceAll('"', '""')}"`;
}

/** Units and names come only with a scene that has them. */
function columnsFor(scene: Scene): Column[] {
  const { length, mass } = scene.units ?? {};
  const heading = (name: string, unit?: string): string =>
    unit ? textCell(`${name} (${unit})`) : name;
  const items = allItems({ ...scene, notes: [] });
  const used = NAMES.filter((key) => items.some((item) => key in item));
  return [
    [heading('time', (length ?? mass) && 's'), ({ time }) => time],
    ['ball', ({ ball }) => ball],
    ['other_kind', ({ other }) => other.kind],
    ['other_index', ({ other }) => other.index],
    [heading('point_x', length), ({ point }) => point.x],
    [heading('point_y', length), ({ point }) => point.y],
    ['normal_x', ({ normal }) => normal.x],
    ['normal_y', ({ normal }) => normal.y],
    [heading('impulse', length && mass && `${mass}·${length}/s`), ({ impulse }) => impulse],
    ['title', (_, row) => (row === 0 ? textCell(scene.title) : '')],
    ...used.flatMap((key) =>
      (['ball', 'other'] as const).map((who): Column => [
        `${who}_${key}`,
        ({ names }) => textCell(names?.[who]?.[key]),
      ]),
    ),
  ];
}

/** One row an impact, with the title on the first. The mark in front tells Excel it is UTF-8. */
export function impactsCsv(impacts: readonly NamedImpact[], scene: Scene): string {
  const columns = columnsFor(scene);
  const rows = impacts.map((impact, row) => columns.map(([, cell]) => cell(impact, row)).join());
  return `\uFEFF${[columns.map(([heading]) => heading).join(), ...rows].join('\r\n')}\r\n`;
}
