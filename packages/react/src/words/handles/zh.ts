import type { en } from './en.ts';

/** The texts of handles in Simplified Chinese. */
export const zh: typeof en = {
  'handle.center': '{name}的圆心',
  'handle.radius': '{name}的半径',
  'handle.velocity': '{name}的位移',
  'handle.startDeg': '{name}的起始角',
  'handle.endDeg': '{name}的终止角',
  'handle.start': '{name}的起点',
  'handle.end': '{name}的终点',
  'handle.place': '{name}的位置',
  'handle.position': 'x {x}，y {y}',
  'handle.outOfView': '{value}，在视图之外',
  'handle.help': '用方向键移动，按住 Shift 步长更大；按回车键可输入数值。',
  'handle.notANumber': '{field} 必须是数字，不能是“{text}”。',
  'handle.tooSmall': '{field} 不能小于 {limit}，当前输入为 {text}。',
  'handle.tooLarge': '{field} 不能大于 {limit}，当前输入为 {text}。',
};
