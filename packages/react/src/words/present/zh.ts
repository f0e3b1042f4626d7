import type { en } from './en.ts';

export const zh: typeof en = {
  'present.present': '演示',
  'present.previous': '上一步',
  'present.next': '下一步',
  'present.reveal': '揭晓',
  'present.conceal': '隐藏结果',
  'present.fullScreen': '全屏',
  'present.exit': '退出演示',
};
