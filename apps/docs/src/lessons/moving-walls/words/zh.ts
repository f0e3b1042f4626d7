import type { Words } from './en.ts';

export const words: Words = {
  bat: {
    label: '小球撞上运动的球拍',
    task: '小球以 40 px/s 飞来，e 为 1。拖动滑块改变球拍的速度，负数表示球拍往后退。',
    handle: '球拍的速度',
    speed: (speed) => `球拍的速度：${speed} px/s`,
    double: '让小球的速率加倍',
    stop: '让小球当场停住',
    status: (closing, after) =>
      `接近速度是 ${closing} px/s。以向右为正，碰后小球的速度是 ${after} px/s。`,
  },
  flipper: {
    label: '挡板向上挥，击中小球',
    task: '挡板以 0.4 rad/s 转动，e 为 1。紫色箭头是挡板上各处的速度。拖动滑块，改变小球的位置。',
    handle: '小球到转轴的距离',
    goal: (speed) => `以 ${speed} px/s 把球打出去`,
    status: (wall, ball) => `挡板在这里的速率是 ${wall} px/s，小球以 ${ball} px/s 飞出。`,
  },
  piston: {
    label: '活塞后面由小球组成的气体',
    task: '选好活塞停下的位置，再点“播放”。留意小球的快慢。',
    handle: '气缸最后的长度',
    length: (from, to) => `L 从 ${from} px 变到 ${to} px`,
    energy: '动能',
    warm: '让动能至少翻一倍',
    cool: '让气体降温',
    status: (times) => `最后，气体的动能是原来的 ${times} 倍。`,
  },
  exercises: {
    bat: (n) => ({
      question: `小球以 ${n.speed} px/s 飞来，球拍以 ${n.swing} px/s 迎上去，e 为 ${n.e}。小球被打出去的速率是多少？`,
      relative: '这是小球相对于球拍的速率。球拍自己也在动，还要加上它的速率。',
      elastic: '这是完全弹性的结果。分离速度只有接近速度的 e 倍。',
      still: '你把小球的速率当成了接近速度。球拍也在靠近。',
      hint: '先求接近速度，乘以 e，再加上球拍的速率。',
      explanation: `接近速度是 ${n.closing} px/s，分离速度是 ${n.e} × ${n.closing} = ${n.parting} px/s。再加上球拍的速率：${n.parting} + ${n.swing} = ${n.answer} px/s。`,
    }),
    flipper: (n) => ({
      question: `挡板以 ${n.omega} rad/s 转动，在离转轴 ${n.distance} px 处击中静止的小球，e 为 ${n.e}。小球飞出的速率是多少？`,
      carried: '这是挡板在那一点的速率。小球会弹开，所以比它更快。',
      relative: '这是小球相对于挡板的速率，还要加上挡板自己的速率。',
      elastic: '这是 e = 1 时的结果。',
      hint: '挡板在那一点的速率是 ω × d，小球得到它的 (1 + e) 倍。',
      explanation: `挡板在那一点的速率是 ${n.omega} × ${n.distance} = ${n.wall} px/s，所以小球的速率是 (1 + ${n.e}) × ${n.wall} = ${n.answer} px/s。`,
    }),
    snatch: {
      question: '猛地把活塞往外拉，比任何一个小球都快。气体的动能会怎样？',
      choices: {
        cools: ['减少', '小球只有撞上正在后退的活塞，才会变慢。有谁追得上吗？'],
        same: ['不变'],
        warms: ['增加', '小球只有撞上迎面而来的墙，才会变快。'],
      },
      explanation:
        '活塞运动时，没有一个小球碰得到它，所以谁也没有损失动能。让气体降温的不是空间变大，而是撞上了后退的墙。',
    },
  },
};
