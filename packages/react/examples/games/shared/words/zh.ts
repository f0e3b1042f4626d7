import type { en } from './en.ts';

export const zh: typeof en = {
  again: '再来一局',
  score: '得分',
  best: '最佳',
  balls: '剩余球数',
  paused: '已暂停，点击画面继续。',
  over: '游戏结束，得分 {score}。',
  gameOver: '游戏结束',
};
