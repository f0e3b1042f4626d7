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

  'handle.center': '{name}的圆心',
  'handle.radius': '{name}的半径',
  'handle.velocity': '{name}的位移',
  'handle.startDeg': '{name}的起始角',
  'handle.endDeg': '{name}的终止角',
  'handle.start': '{name}的起点',
  'handle.end': '{name}的终点',
  'handle.position': 'x {x}，y {y}',
  'handle.outOfView': '{value}，在视图之外',
  'handle.help': '用方向键移动，按住 Shift 步长更大；按回车键可输入数值。',
  'handle.notANumber': '{field} 必须是数字，不能是“{text}”。',
  'handle.tooSmall': '{field} 不能小于 {limit}，当前输入为 {text}。',
  'handle.tooLarge': '{field} 不能大于 {limit}，当前输入为 {text}。',

  'figure.details': '详细信息',
  'name.outline': '轮廓{n}',
  'name.only.outline': '轮廓',
};
