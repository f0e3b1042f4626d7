import type { Explanation, FeatureName, Step, StepKind, Term, Vec } from '@carom/core';

/** One step of a sweep against a single obstacle. An arc has some steps once for each feature. */
export function stepOf<Kind extends StepKind>(
  { steps }: Explanation,
  kind: Kind,
  feature?: FeatureName,
): Extract<Step, { kind: Kind }> {
  const found = steps.find(
    (step): step is Extract<Step, { kind: Kind }> =>
      step.kind === kind && (feature === undefined || step.feature === feature),
  );
  if (!found) throw new Error(`This sweep has no "${kind}" step`);
  return found;
}

/** Where a step marks a named point. */
export function pointOf({ id, marks }: Step, term: Term): Vec {
  for (const mark of marks) if (mark.kind === 'point' && mark.term === term) return mark.at;
  throw new Error(`The step ${id} marks no ${term}`);
}
