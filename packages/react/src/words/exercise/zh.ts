import type { en } from './en.ts';

/** The texts of exercises in Simplified Chinese. */
export const zh: typeof en = {
  'exercise.name': '练习',
  'exercise.solved': '已完成',
  'exercise.answer': '你的答案',
  'exercise.check': '检查',
  'exercise.again': '再做一次',
  'exercise.reset': '重来',
  'exercise.show': '看答案',
  'exercise.right': '答对了。',
  'exercise.wrong': '还不对。',
  'exercise.pick': '请先选一个答案。',
  'exercise.type': '请输入一个数，例如 12、−0.5 或 3/4。',
  'exercise.shown': '答案：{answer}',
  'exercise.shown.drag': '图中给出了一种答案。',
  'exercise.error': '这道练习无法显示。',
};
