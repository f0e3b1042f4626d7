import { parse } from 'acorn';
import type { Job, Problem, Runner } from '../sandbox/protocol.ts';
import { type Drafts, FUNCTION_NAMES, type Stage, stagesBehind } from '../stages.ts';
import { familiesOf } from './families.ts';
import { type FamilyGrade, grade } from './grade.ts';

/** Either marks, or the reason why the code could not be marked. */
export type Report = { readonly grades: readonly FamilyGrade[] } | { readonly problem: Problem };

/** A browser does not say on which line evaluated code fails to parse, so a parser is asked first. */
function syntaxProblem(stage: Stage, code: string): Problem | null {
  try {
    // Strict, as it will be run. The directive shares line 1, so the lines keep their numbers.
    parse(`'use strict';${code}`, { ecmaVersion: 'latest' });
    return null;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const [, message = error.message, line] = /^(.*) \((\d+):\d+\)$/s.exec(error.message) ?? [];
    const kind = message.includes('sourceType') ? 'module' : 'syntax';
    return { kind, message, place: line ? { stage, line: Number(line) } : null };
  }
}

/** Runs the reader's code for a stage on all of its cases, and marks it against the solver. */
export async function check(stage: Stage, drafts: Drafts, run: Runner): Promise<Report> {
  const sources = stagesBehind(stage).map((each) => ({
    stage: each,
    name: FUNCTION_NAMES[each],
    code: drafts[each],
  }));
  for (const source of sources) {
    const problem = syntaxProblem(source.stage, source.code);
    if (problem) return { problem };
  }
  const families = familiesOf(stage);
  const questions = families.flatMap(({ cases }) =>
    cases.map(({ ball, v, shape }) => ({ ball, v, shape })),
  );
  const job: Job = { sources, questions };
  const result = await run(job);
  return 'problem' in result ? result : { grades: grade(families, result.replies) };
}
