import type { en } from './en.ts';

/** The texts of every figure in Simplified Chinese. */
export const zh: typeof en = {
  decimalSign: '.',
  sentences: '{first}{second}',
  pair: '{first}和{second}',
  list: '{first}、{second}',
  labelled: '{name}：{text}',

  'figure.name': '交互图',
  'figure.picture': '小球及其位移',
  'figure.error': '无法绘制此图。',

  'view.pan': '视图。方向键平移，加号、减号缩放，0 复位。',
  'view.zoomIn': '放大',
  'view.zoomOut': '缩小',
  'view.reset': '视图复位',

  'name.ball': '小球',
  'name.otherBall': '第 {n} 个小球',
  'name.circle': '障碍物{n}',
  'name.arc': '圆弧{n}',
  'name.segment': '墙{n}',
  'name.only.circle': '障碍物',
  'name.only.arc': '圆弧',
  'name.only.segment': '墙',

  'figure.details': '详细信息',
  'name.box': '矩形{n}',
  'name.polygon': '多边形{n}',
  'name.ellipse': '椭圆{n}',
  'name.path': '曲线{n}',
  'name.only.box': '矩形',
  'name.only.polygon': '多边形',
  'name.only.ellipse': '椭圆',
  'name.only.path': '曲线',
};
