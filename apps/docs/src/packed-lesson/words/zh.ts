import type { Words } from './en.ts';

export const words: Words = {
  solved: (n, all) => `已完成 ${n} 道练习，共 ${all} 道。`,
  sent: '课程平台已收到。',
  absent: '没有找到课程平台，进度只保存在这个浏览器中，不会记入成绩册。',
  unsent: '最新的进度未能发送到课程平台，下次作答或打开时会再次发送。',
  retry: '重新发送',
};
