import type { Words } from './en.ts';

export const words: Words = {
  title: '小球会撞在哪里？',
  lead: '球速一快，就可能在两帧之间穿墙而过。Carom 能精确算出小球撞上圆、圆弧和直墙的时刻，还把背后的几何画了出来。动手拖一拖，道理就清楚了。',
  start: '开始第一课',
  playground: '打开实验场',
  audiences: { learner: '我想学', teacher: '我是老师', developer: '我写代码' },
  places: {
    course: ['课程', '从向量到反弹，边拖边学'],
    bugs: ['错误陈列馆', '碰撞检测的十二种写错方式'],
    grader: ['自己动手写', '写出扫掠检测，自动评分'],
    teachers: ['备课', '教学目标、课时和常见误区'],
    playground: ['制作交互图', '画好就能分享或嵌入，不用写代码'],
    start: ['快速上手', '安装，再做第一次扫掠检测'],
    examples: ['在线示例', '能运行的小程序，附源码'],
    performance: ['速度与精度', '与其他引擎的实测对比'],
  },
  hint: '小球、绿色圆环和圆弧都可以拖动。',
  lessons: '边动手，边学习',
  needs: '学过中学几何就够了。代码想看再看。',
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
