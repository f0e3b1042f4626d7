import type { en } from './en.ts';

export const zh: typeof en = {
  name: '打砖块',
  level: '关卡',
  ready: '点击画面或按空格键发球。',
  playing: '落点离挡板中心越远，球弹得越斜。',
  won: '砖块全部打完，得分 {score}！',
  youWin: '通关！',
};
