import type { Words } from './en.ts';

export const words: Words = {
  title: '小球会撞在哪里？',
  lead: '球速一快，就可能在两帧之间穿墙而过。Carom 能精确算出小球撞上圆、圆弧和直墙的时刻，还把背后的几何画了出来。动手拖一拖，道理就清楚了。',
  start: '开始第一课',
  examples: '查看示例',
  hint: '小球、绿色圆环和圆弧都可以拖动。',
  lessons: '边动手，边学习',
  needs: '学过中学几何，会一点 JavaScript，就足够了。',
  lesson: (n: number) => `第 ${n} 课`,
  build: '再用到自己的作品里',
  parts: [
    ['求解器', '对圆、圆弧和线段做精确的扫掠检测，不依赖任何第三方库。'],
    ['交互图', '都是 React 组件，可以直接用，也可以像这些课程一样自己组合。'],
    ['场景', '就是普通的 JSON，可以存成文件，也可以放进链接里分享。'],
  ],
  manual: '阅读手册',
  footer: 'Carom 是开源软件，采用 MIT 许可证。',
};
