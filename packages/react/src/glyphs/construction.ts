import { vec, type Mark, type Step, type Term, type Vec } from '@carom/core';
import { withLabels, type Glyph, type MarkStyle } from '../drawing/glyph.ts';
import { DIRECTION_LENGTH } from '../drawing/signs.ts';
import { isWord, termColor, termSymbol } from '../sweep/terms.ts';
import { SWEEP_TEXTS, type SweepWords } from '../words/sweep/index.ts';
import { wordsFrom } from '../words/words.ts';

/** The props of `Construction`. */
export interface ConstructionProps {
  /** One step of `explainSweep`, or several. A mark that they share is drawn once. */
  readonly steps: Step | readonly Step[];
  /** Chooses among the marks. Default: all. */
  readonly filter?: (mark: Mark) => boolean;
  /** Default true. */
  readonly labels?: boolean;
  /** The language of the labels. Default English. */
  readonly words?: SweepWords;
}

// These lie along the move, and must show from under its arrow.
const ON_THE_MOVE: Partial<Record<Term, MarkStyle>> = {
  along: { strokeWidth: 5, opacity: 0.4 },
  moveBack: { strokeWidth: 3.5 },
};

/** The side of a mark that faces away from the others. */
function outward(label: Mark & { at: Vec }, marks: readonly Mark[]): Vec | undefined {
  const spans = marks.filter((mark) => 'from' in mark);
  const ends = spans.flatMap(({ from, to }) => [from, to]);
  const away = ends.reduce((sum, end) => vec.add(sum, vec.sub(label.at, end)), { x: 0, y: 0 });
  const own = spans.find(({ term }) => term === label.term);
  if (!own) return away;
  const side = vec.leftNormal(vec.unit(vec.sub(own.to, own.from)));
  return vec.dot(side, vec.unit(away)) < -1e-6 ? vec.scale(side, -1) : side;
}

function glyphsOf(mark: Mark, step: Step, all: readonly Mark[], words: SweepWords): Glyph[] {
  const { term } = mark;
  const look = { term, color: termColor(term), strokeWidth: 1.5 };
  const label = {
    ...look,
    kind: 'label',
    text: termSymbol(term, step.feature, words),
    math: !isWord(term),
  } as const;
  switch (mark.kind) {
    case 'point':
      return [{ ...mark, ...look, symbol: 'dot' }];
    case 'vector':
      return [{ ...mark, ...look, kind: 'arrow' }];
    case 'line':
      return [{ ...look, ...ON_THE_MOVE[term], kind: 'line', points: [mark.from, mark.to] }];
    case 'circle': {
      if (term === 'p3') return [{ ...mark, ...look, strokeWidth: 1.25, fillOpacity: 0.06 }];
      const rim: Glyph = { ...mark, ...look, strokeWidth: 1, dash: 'dashed' };
      if (all.some((other) => other.kind === 'label' && other.term === term)) return [rim];
      // Until a radius is drawn, the circle carries the name, on the side away from the move.
      const vn = all.find((other) => other.kind === 'vector');
      const toward = vec.fromDeg(vn ? vec.toDeg(vec.sub(vn.to, vn.from)) : 90);
      const at = vec.addScaled(mark.center, toward, mark.radius);
      return [rim, { ...label, at, toward }];
    }
    case 'direction':
      return [
        { ...mark, ...look },
        { ...label, at: mark.at, toward: mark.direction, gap: DIRECTION_LENGTH - 4 },
      ];
    case 'rightAngle':
      return [
        {
          ...look,
          kind: 'angle',
          at: mark.at,
          from: mark.arms[0],
          to: mark.arms[1],
          strokeWidth: 1,
        },
      ];
    case 'label':
      return [{ ...label, at: mark.at, toward: outward(mark, all) }];
  }
}

export function constructionGlyphs(props: ConstructionProps): Glyph[] {
  const { filter = () => true, labels = true, words = wordsFrom(SWEEP_TEXTS) } = props;
  const steps = [props.steps].flat();
  const all = steps.flatMap((step) => step.marks);
  const distinct = new Map<string | Mark, Glyph[]>();
  for (const step of steps) {
    for (const mark of step.marks.filter(filter)) {
      const key = steps.length > 1 ? JSON.stringify(mark) : mark;
      distinct.set(key, glyphsOf(mark, step, all, words));
    }
  }
  const glyphs = withLabels([...distinct.values()].flat(), labels);
  const onTop = (glyph: Glyph): number => Number(glyph.kind === 'point');
  return glyphs.sort((a, b) => onTop(a) - onTop(b));
}
