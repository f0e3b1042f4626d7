import type { Words } from './en.ts';

export const words: Words = {
  failed: '无法打开这幅交互图。',
  badMode: (mode) => `mode 只能是 sweep 或 simulation，不能是 ${mode}。`,
  noScript: '脚本 carom.js 没有加载成功。',
};
