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

  'exercise.unread.no-digits': '“{text}”不是一个数。',
  'exercise.unread.several': '“{text}”看起来不止一个数，请只输入一个。',
  'exercise.unread.sum': '请先算出“{text}”，再输入结果。',
  'exercise.unread.zero-divisor': '“{text}”的分母是 0。',
  'exercise.unread.too-large': '这个数太大，无法读取。',
  'exercise.unread.unit': '无法识别“{text}”，请只输入数值。',
  'exercise.unread.other-unit': '这里的单位是“{unit}”，不是“{text}”。请按这个单位输入数值。',
  'exercise.unread.comma':
    '“{text}”中的逗号可能是千位分隔符，也可能是小数点。小数请用“.”，千位不必分隔。',
};
