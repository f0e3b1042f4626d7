import { joinCatalogues, type Catalogue } from '@carom/react';
import { COMMON } from '../shared/words.ts';

const en = {
  name: 'Breakout',
  level: 'Level',
  ready: 'Click, tap or press Space to serve.',
  playing: 'The further from the paddle’s middle, the wider the bounce.',
  won: 'Every brick is down, with {score} points!',
  youWin: 'YOU WIN',
};

export const WORDS: Catalogue<typeof COMMON.en & typeof en> = joinCatalogues(COMMON, {
  en,
  zh: {
    name: '打砖块',
    level: '关卡',
    ready: '点击画面或按空格键发球。',
    playing: '落点离挡板中心越远，球弹得越斜。',
    won: '砖块全部打完，得分 {score}！',
    youWin: '通关！',
  },
});
