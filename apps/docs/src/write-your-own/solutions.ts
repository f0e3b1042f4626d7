import type { Drafts } from './stages.ts';

/** One way to pass each stage, as the reader would type it. The tests run these through the grader. */
export const SOLUTIONS: Drafts = {
  circle: `function sweepCircle(ball, v, circle) {
  const length = vec.length(v);
  if (length === 0) return null;

  const d = vec.sub(circle.center, ball.center);
  const along = vec.dot(d, v) / length;
  if (along <= 0) return null;

  const h = Math.abs(vec.cross(d, v)) / length;
  const reach = circle.radius + ball.radius;
  if (h >= reach) return null;

  const moveBack = Math.sqrt((reach - h) * (reach + h));
  const t = Math.max(0, (along - moveBack) / length);
  return t <= 1 ? t : null;
}
`,
  segment: `function sweepSegment(ball, v, segment) {
  const { start, end } = segment;
  const atEnd = (center) => sweepCircle(ball, v, { center, radius: 0 });
  const span = vec.sub(end, start);
  if (vec.length(span) === 0) return atEnd(start);

  const from = vec.sub(ball.center, start);
  const place = (t) =>
    vec.dot(vec.addScaled(from, v, t), span) / vec.dot(span, span);

  const normal = vec.unit(vec.leftNormal(span));
  const height = vec.dot(from, normal);
  const closing = -Math.sign(height) * vec.dot(v, normal);
  const times = [];
  if (closing > 0) {
    const t = Math.max(0, Math.abs(height) - ball.radius) / closing;
    if (t <= 1 && place(t) >= 0 && place(t) <= 1) times.push(t);
  }

  const [first, last] = [atEnd(start), atEnd(end)];
  if (first !== null && place(first) <= 0) times.push(first);
  if (last !== null && place(last) >= 1) times.push(last);
  return times.length > 0 ? Math.min(...times) : null;
}
`,
  arc: `function sweepArc(ball, v, arc) {
  const { center, radius, startDeg, endDeg } = arc;
  const length = vec.length(v);
  if (length === 0) return null;

  const isRing = endDeg - startDeg >= 360;
  const turnTo = (deg) => (((deg - startDeg) % 360) + 360) % 360;
  const spoke = (t) => vec.sub(vec.addScaled(ball.center, v, t), center);
  const isOnArc = (t) =>
    isRing || turnTo(vec.toDeg(spoke(t))) <= turnTo(endDeg);
  const times = [];

  const outside = sweepCircle(ball, v, arc);
  if (outside !== null && vec.length(spoke(outside)) >= radius) {
    if (isOnArc(outside)) times.push(outside);
  }

  const reach = radius - ball.radius;
  const d = vec.sub(center, ball.center);
  const h = Math.abs(vec.cross(d, v)) / length;
  if (h <= reach) {
    const step = Math.sqrt((reach - h) * (reach + h));
    const t = (vec.dot(d, v) / length + step) / length;
    if (t >= 0 && t <= 1 && isOnArc(t)) times.push(t);
  }

  for (const deg of isRing ? [] : [startDeg, endDeg]) {
    const end = vec.add(center, vec.fromDeg(deg, radius));
    const t = sweepCircle(ball, v, { center: end, radius: 0 });
    if (t !== null) times.push(t);
  }
  return times.length > 0 ? Math.min(...times) : null;
}
`,
};
