// A lesson's resume data is `l1`, then `;<id>` for each exercise that is solved.
const VERSION = 'l1';

export const resumeOf = (solved: readonly string[]): string => [VERSION, ...solved].join(';');

export function solvedIn(resume: string | null | undefined): string[] {
  const [version, ...ids] = (resume ?? '').split(';');
  return version === VERSION ? ids : [];
}
