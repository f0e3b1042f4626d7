import type { Words } from './en.ts';

export const words: Words = {
  tally: (solved: number, total: number) => `已完成 ${solved} 道练习，共 ${total} 道`,
  place: (n: number, total: number) => `第 ${n} 课，共 ${total} 课`,
  resume: (n: number) => `继续第 ${n} 课`,
  clear: '清除进度',
  confirm: '要清除这个浏览器里的练习记录吗？',
};
