import type { en } from './en.ts';

export const zh: typeof en = {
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
};
