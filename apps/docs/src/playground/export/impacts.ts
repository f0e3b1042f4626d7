import { createWorld, type Impact, type Scene } from '@carom/core';

export interface ImpactLog {
  readonly impacts: readonly Impact[];
  /** Why the log ends where it does. */
  readonly end: 'complete' | 'full' | 'jammed';
  /** The time that it reaches, in seconds. */
  readonly time: number;
}

export const MOST_IMPACTS = 100_000;
export const MOST_SECONDS = 3600;
const EVENTS_AT_A_TIME = 200;
const SLICE_MS = 30;
const COLUMNS = 'time,ball,other_kind,other_index,point_x,point_y,normal_x,normal_y,impulse,title';

/** Runs a scene in slices, so that the page stays alive and the run can be called off. */
export async function logImpacts(
  scene: Scene,
  seconds: number,
  signal: AbortSignal,
): Promise<ImpactLog> {
  const impacts: Impact[] = [];
  const world = createWorld(scene, { onImpact: (impact) => impacts.push(impact) });
  let rested = performance.now();
  for (;;) {
    signal.throwIfAborted();
    const left = Math.max(0, seconds - world.time);
    const { status } = world.advance(left, { maxEvents: EVENTS_AT_A_TIME });
    if (impacts.length > MOST_IMPACTS) {
      const kept = impacts.slice(0, MOST_IMPACTS);
      return { impacts: kept, end: 'full', time: kept.at(-1)?.time ?? 0 };
    }
    if (status !== 'budget') return { impacts, end: status, time: world.time };
    if (performance.now() - rested < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    rested = performance.now();
  }
}

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
function textCell(text: string): string {
  const inert = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/.test(text) ? `'${text}` : text;
  return inert && `"${inert.replaceAll('"', '""')}"`;
}

/** One row an impact, with the title on the first. The mark in front tells Excel it is UTF-8. */
export function impactsCsv(impacts: readonly Impact[], title: string = ''): string {
  const rows = impacts.map(({ time, ball, other, point, normal, impulse }, row) => {
    const cells = [
      time,
      ball,
      other.kind,
      other.index,
      point.x,
      point.y,
      normal.x,
      normal.y,
      impulse,
    ];
    return [...cells, row === 0 ? textCell(title) : ''].join();
  });
  return `\uFEFF${[COLUMNS, ...rows].join('\r\n')}\r\n`;
}
