'use client';

import { createElement, useRef, type PointerEvent, type ReactElement } from 'react';
import { useSurface } from '../../figure/use-surface.ts';
import { SVG_DEFAULTS } from '../../painters/svg.ts';
import { INHERITED } from '../../theme/palette.ts';
import type { Bench } from '../bench.ts';
import { colored, type Shown } from '../charts/charts.ts';

/** A chart as wide as its place. Pressing or dragging on a graph takes the run there. */
export function ChartView({
  bench,
  shown,
}: {
  readonly bench: Bench;
  readonly shown: Shown;
}): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const width = Math.max(160, useSurface(holder)?.width ?? 320);
  const { nodes, height, description, timeAt } = shown.draw(width);
  const seek = (event: PointerEvent): void => {
    if (
      !timeAt ||
      (event.type === 'pointerdown'
        ? event.button !== 0
        : !event.currentTarget.hasPointerCapture(event.pointerId))
    )
      return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const box = event.currentTarget.getBoundingClientRect();
    const ratio = width / box.width;
    const pixel = { x: (event.clientX - box.left) * ratio, y: (event.clientY - box.top) * ratio };
    bench.setup.world.seek(timeAt(pixel), { showImpacts: true });
  };
  return (
    <div ref={holder} data-lab={shown.graph ? 'graph' : shown.name}>
      <svg
        className="carom-graph"
        data-timed={timeAt && ''}
        viewBox={`0 0 ${width} ${height}`}
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an <img> cannot follow the theme
        role="img"
        aria-label={description}
        onPointerDown={seek}
        onPointerMove={seek}
        {...SVG_DEFAULTS}
      >
        {nodes.map((node, key) =>
          createElement(node.tag, { key, ...colored(node, INHERITED).attributes }, node.text),
        )}
      </svg>
    </div>
  );
}
