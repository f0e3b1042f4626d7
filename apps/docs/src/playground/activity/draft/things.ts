import { namedThings, type Question, type Thing } from '@carom/activity';
import type { Named, Scene } from '@carom/core';

type Asked = Pick<Question, 'scene' | 'ask'>;

export const fieldsOf = (scene: Scene, { kind, index }: Thing): Named | undefined =>
  scene[`${kind}s`]?.[index];

export const ballOf = ({ scene, ask: { ball = 0 } }: Asked): number =>
  typeof ball === 'number' ? ball : scene.balls.findIndex(({ id }) => id === ball);

/** All that the question's ball could meet, by name. */
export const othersIn = (question: Asked, locale: string): ReturnType<typeof namedThings> =>
  namedThings(question.scene, { locale }).filter((_, place) => place !== ballOf(question));
