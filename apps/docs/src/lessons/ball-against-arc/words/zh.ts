import type { Words } from './en.ts';

export const words: Words = {
  crossings: {
    label: '四个交点，两次碰撞',
    task: '拖着这个会穿墙的小球穿过圆环。它在四个圆点处恰好与墙相切，哪两处才算撞上？',
    goals: { outer: '撞上外侧', inner: '撞上内侧' },
    handle: '途中的小球',
    faces: { outer: '外侧', inner: '内侧' },
    hit: (face) => `小球与${face}相切，再走就会陷进去，这算撞上。`,
    leaving: (face) => `小球与${face}相切，但正在离开，这不算撞上。`,
    sunk: '小球正在穿过墙壁。',
    clear: '小球没有碰到墙。',
  },
  ends: {
    label: '小球与圆弧的两个端点',
    task: '上下滑动小球。绿色箭头是它反弹后的去向。',
    goals: { end: '只撞下方的端点 𝑩', both: '同时撞上两个端点' },
  },
  fourCandidates: {
    task: '现在胜出的是内侧。移动小球、改变方向，让另外三个候选各赢一次。',
    goals: { outer: '外侧', start: '起点', end: '终点' },
  },
  inside: {
    label: '圆环里的小球',
    task: '拖动绿色圆环来瞄准，观察三角形；再拖动小方块，把小球变大。',
    goal: '让虚线圆消失',
    hit: (reach, step) => `R − r = ${reach} px。小球越过 𝒑₂ 后再走 ${step} px，就撞到墙上。`,
    beyond: (reach) => `R − r = ${reach} px。还没撞到墙，这次移动就结束了。`,
    overlaps: (reach) => `R − r = ${reach} px。球心在虚线圆之外，小球一开始就与墙重叠。`,
    tooLarge: (reach) => `R − r = ${reach} px。小球装不进去，也就碰不到内侧。`,
    still: '小球没有移动。',
  },
  roundTheArc: {
    label: '贴着圆弧滑动的小球',
    task: '让小球贴着圆弧，里里外外滑一遍。它能碰到四个不同的部位。',
    goals: { outer: '外侧', inner: '内侧', start: '起点', end: '终点' },
    touching: (part) => `小球碰到了${part}。`,
    clear: '小球没有碰到圆弧。',
  },
  exercises: {
    insideTime: (n) => ({
      question: `半径为 ${n.ballRadius} px 的小球在半径为 ${n.ringRadius} px 的圆环里，位移长 ${n.v} px。圆心在前方 ${n.along} px、偏离路线 ${n.vn} px 的地方。小球在什么时刻撞墙？`,
      back: '你从 𝒑₂ 往回退了，那面墙在小球身后。在内侧要往前走。',
      sum: 'R + r 是外侧的接触距离，内侧应该用 R − r。',
      point: '这是球心到达圆环的时刻。球心离圆心 R − r 时，小球就已经碰到墙了。',
      distance: '这是走过的距离，还要除以位移的长度。',
      hint: '以 R − r 为斜边求出直角边，加上 along，再除以 |𝒗|。',
      explanation: `要前进的距离是 ${n.root}，所以 ${n.ratio}。`,
    }),
    largest: (n) => ({
      question: '拖动小方块，把小球变得尽量大，但仍要能撞到碗的内侧。',
      handle: '小球的半径',
      small: '它进得去，不过再大一点也进得去。',
      clips: '小球虽然比缺口窄，路线却不在正中，所以磕到了 𝑩。上限由较近的那个端点决定。',
      wide: '小球比缺口还宽，从哪条路线都进不去。',
      explanation: `𝑩 到路线的距离是 ${n.h} px，半径不能超过它，尽管缺口宽度的一半有 ${n.halfGap} px。`,
    }),
    winner: (n) => ({
      question: `小球在 t = ${n.outer} 时到达外圆，在 t = ${n.start} 时到达以 𝑨 为圆心的圆，在 t = ${n.inner} 时到达内圆。它真正撞上的是哪里？`,
      labels: { outer: '外侧', start: '端点 𝑨', inner: '内侧' },
      hints: {
        outer: '它确实最早，却通不过弦的检验：圆环的那一段是缺口。',
        start: '在有效的候选中，取最早的一个。',
        inner: '内侧能通过弦的检验，可是小球走不到那里：还有一个有效的候选比它更早。',
      },
      explanation: `先去掉不成立的外侧。剩下的两个候选中，${n.start} 比 ${n.inner} 早。`,
    }),
  },
};
