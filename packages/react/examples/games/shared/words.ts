import type { Catalogue } from '@carom/react';

const en = {
  again: 'New game',
  score: 'Score',
  best: 'Best',
  balls: 'Balls',
  paused: 'Paused. Click or tap to play.',
  over: 'Game over, with {score} points.',
  gameOver: 'GAME OVER',
};

export const COMMON: Catalogue<typeof en> = {
  en,
  zh: {
    again: '再来一局',
    score: '得分',
    best: '最佳',
    balls: '剩余球数',
    paused: '已暂停，点击画面继续。',
    over: '游戏结束，得分 {score}。',
    gameOver: '游戏结束',
  },
};
