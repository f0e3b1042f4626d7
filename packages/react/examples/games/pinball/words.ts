import { joinCatalogues, type Catalogue } from '@carom/react';
import { COMMON } from '../shared/words.ts';

const en = {
  name: 'Pinball',
  naive: 'Test once a frame',
  through: 'Through walls',
  ready: 'Hold Space or the plunger, then let go.',
  automatic: 'Here the ball launches itself.',
  playing: 'Light three gold targets for multiball.',
  multiplied: 'All three lanes: points count × {multiplier}.',
  multiball: 'Multiball!',
  saved: 'Ball saved. Launch it again.',
  escaped: 'The ball went through a wall.',
};

export const WORDS: Catalogue<typeof COMMON.en & typeof en> = joinCatalogues(COMMON, {
  en,
  zh: {
    name: '弹珠台',
    naive: '每帧只检测一次',
    through: '穿墙次数',
    ready: '按住空格键或弹射杆，松开发球。',
    automatic: '此模式下自动发球。',
    playing: '点亮三个金色目标，开启多球模式。',
    multiplied: '三条通道全亮：得分 × {multiplier}。',
    multiball: '多球模式！',
    saved: '球已救回，请重新发球。',
    escaped: '球穿墙而出了。',
  },
});
