import { CaromError } from '@carom/core';
import type { DrawnActivity, DrawnQuestion, Response } from '../format/types.ts';
import { isRightResponse } from '../mark/judge.ts';

/** A student's work on one question. A right response ends it, so only the last one matters. */
export interface Answer {
  readonly id: string;
  /** The tries used, from 1. */
  readonly tries: number;
  readonly response: Response;
}

/** Where a student stands with one question. `wrong` means that no try is left. */
export interface Mark {
  readonly id: string;
  readonly status: 'untried' | 'open' | 'right' | 'wrong';
  readonly points: number;
  readonly outOf: number;
}

/** Where a student stands with an activity. */
export interface Score {
  readonly points: number;
  readonly outOf: number;
  readonly percent: number;
  /** Whether every question has ended. */
  readonly isComplete: boolean;
  /** Absent without a pass mark. */
  readonly hasPassed?: boolean;
  readonly marks: readonly Mark[];
}

export function statusOf(question: DrawnQuestion, answer: Answer | undefined): Mark['status'] {
  if (!answer) return 'untried';
  try {
    if (answer.tries <= question.tries && isRightResponse(question, answer.response))
      return 'right';
  } catch (error) {
    // The author has since changed what the question asks for.
    if (error instanceof CaromError) return 'untried';
    throw error;
  }
  return answer.tries < question.tries ? 'open' : 'wrong';
}

// Points such as 0.1 and 0.2 should add up as they do on paper.
const tidy = (value: number): number => Number(value.toPrecision(12));

/** Marks a student's answers. No mark is ever stored, so none can be edited. */
export function scoreAnswers(
  { questions, passMark }: DrawnActivity,
  answers: readonly Answer[],
): Score {
  const marks = questions.map((question): Mark => {
    const { id, points } = question;
    const status = statusOf(
      question,
      answers.find((answer) => answer.id === id),
    );
    return { id, status, points: status === 'right' ? points : 0, outOf: points };
  });
  const sum = (key: 'points' | 'outOf'): number =>
    tidy(marks.reduce((total, mark) => total + mark[key], 0));
  const [points, outOf] = [sum('points'), sum('outOf')];
  const percent = outOf > 0 ? tidy((100 * points) / outOf) : 0;
  const isComplete = marks.every(({ status }) => status === 'right' || status === 'wrong');
  return {
    points,
    outOf,
    percent,
    isComplete,
    ...(passMark !== undefined && { hasPassed: percent >= passMark }),
    marks,
  };
}
