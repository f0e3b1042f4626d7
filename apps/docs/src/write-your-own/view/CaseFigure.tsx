import { type Rect, shapeBounds, vec } from '@carom/core';
import { Ball, Contact, Figure, Label, Obstacle, Point, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { nearView } from '../../parts/near-view.ts';
import { type Case, FIELD } from '../grading/case.ts';
import type { Failure } from '../grading/grade.ts';
import { WORDS } from '../words.ts';

const MARGIN = { x: 34, y: 20 };

/** A close view of a case, with room for its labels. A start that is far away is left out. */
function viewOf({ ball, v, shape }: Case): Rect {
  const tip = vec.add(ball.center, v);
  const centers = vec.length(v) > 2 * FIELD.width ? [tip] : [ball.center, tip];
  const boxes = [
    shape,
    ...centers.map((center) => ({ ...ball, center, kind: 'circle' }) as const),
  ].map((each) => shapeBounds(each));
  const x = Math.min(...boxes.map((box) => box.x)) - MARGIN.x;
  const y = Math.min(...boxes.map((box) => box.y)) - MARGIN.y;
  return {
    x,
    y,
    width: Math.max(...boxes.map((box) => box.x + box.width)) + MARGIN.x - x,
    height: Math.max(...boxes.map((box) => box.y + box.height)) + MARGIN.y - y,
  };
}

/** A case, with the ball where the solver leaves it and where the reader's code does. */
export function CaseFigure({
  failure,
  status,
}: {
  readonly failure: Failure;
  readonly status: string;
}): ReactElement {
  const words = useWords(WORDS);
  const { ball, v, shape, hit } = failure.case;
  const { answer } = failure.reply;
  const tip = vec.add(ball.center, v);
  const start = nearView(ball.center, tip, FIELD);
  // The labels go across the move, one to each side, so that they never meet.
  const up = Math.abs(v.y) > Math.abs(v.x) ? { x: 1, y: 0 } : { x: 0, y: -1 };

  const stop = (t: number | null, name: string, color: string, side: number): ReactElement => {
    const center = nearView(vec.addScaled(ball.center, v, t ?? 1), tip, FIELD);
    return (
      <>
        <Ball
          center={center}
          radius={ball.radius}
          color={color}
          dash={t === null ? 'dashed' : 'solid'}
        />
        <Label
          at={vec.addScaled(center, up, side * ball.radius)}
          toward={vec.scale(up, side)}
          text={t === null ? words.noHit(name) : name}
          color={color}
          words
        />
      </>
    );
  };
  return (
    <Figure
      view={viewOf(failure.case)}
      aspectRatio={2}
      label={words.figure}
      status={status}
      hideStatus
    >
      <Obstacle shape={shape} />
      {shape.kind === 'circle' && shape.radius === 0 && (
        <Point at={shape.center} color="obstacle" />
      )}
      {shape.kind === 'arc' && <Point at={shape.center} color="obstacle" symbol="plus" />}
      <Ball center={start} radius={ball.radius} />
      <Vector from={start} to={tip} color="muted" strokeWidth={1.25} />
      <Label at={tip} toward={vec.unit(v)} text="v" color="muted" />
      {stop(hit?.t ?? null, words.solver, 'end', 1)}
      <Contact hit={hit} normals={false} />
      {answer.kind === 'time' &&
        Number.isFinite(answer.t ?? 1) &&
        stop(answer.t, words.yours, 'purple', -1)}
    </Figure>
  );
}
