import type { Words } from './en.ts';

export const words: Words = {
  closest: {
    label: '路线上离圆桩最近的点',
    task: '沿路线滑动紫色的点，留意夹角的变化。',
    goal: '让连线最短',
    handle: '路线上的动点',
    gap: (gap) => `动点到圆心的距离是 ${gap}。`,
    found: (gap) => `距离是 ${gap}，已经最短了。此时连线与路线垂直。`,
  },
  compare: {
    label: '比较最近距离与接触距离',
    task: '上下拖动圆桩。灰色的带子是小球扫过的区域。',
    hit: '让小球撞上',
    graze: '让小球恰好擦过',
    verdicts: { '>': '小球错过了圆桩。', '=': '小球恰好擦过。', '<': '小球会撞上。' },
    status: (sum, verdict) => `${sum}，${verdict}`,
  },
  manyPegs: {
    task: '拖动绿色圆环来瞄准。勾选“辅助线”，可以看到对应的直角三角形。',
    hit: (n) => `先撞上障碍物${n}`,
    miss: '一个也不撞',
  },
  onTheMove: {
    label: '在标尺上读出接触的时刻',
    task: '左右滑动圆桩，在标尺上读出 t。',
    goals: { beyond: '让 t 大于 1', behind: '把圆桩放到小球身后' },
    hit: '在这一帧里撞上。',
    beyond: '还没走到那里，这一帧就结束了。',
    behind: '那个位置在小球身后，不会撞上。',
    overlapping: '小球出发时已陷在圆桩里，而且越走越深，算作在 t = 0 撞上。',
    leaving: '小球出发时陷在圆桩里，但正在往外走，放行。',
    status: (t, meaning) => `t = ${t}：${meaning}`,
  },
  roundThePeg: {
    label: '贴着圆桩滑动的小球',
    task: '把小球按在圆桩上，贴着它绕一圈。留下的点组成什么图形？',
    goal: '把圆桩四周都碰一遍',
    status: (distance, touching) => `${touching ? '碰到了' : '没碰到'}，圆心距为 ${distance}。`,
  },
  stepBack: (n) => ({
    label: '退回到第一次接触的位置',
    task: '灰色小球位于 p₂，深深陷在圆桩里。沿路线把它往回拉。',
    goal: '停在恰好相切的位置',
    handle: '途中的小球',
    deep: (depth) => `小球陷入圆桩的深度是 ${depth}。`,
    clear: '退过头了，小球还没碰到圆桩。',
    found: `从 p₂ 后退 ${n.moveBack}，恰好相切。圆心距为 R + r = ${n.reach}。`,
  }),
  exercises: {
    gap: (n) => ({
      question: `小球半径为 ${n.ballRadius}，圆桩半径为 ${n.pegRadius}，圆心到路线的距离是 ${n.h}。结果会怎样？`,
      choices: {
        hits: ['撞上', '把最近距离和 R + r 比一比：最近距离更短，才会撞上。'],
        grazes: ['擦过', '最近距离与 R + r 恰好相等，才是擦过。'],
        misses: ['错过', '先把两个半径加起来，再作比较。'],
      },
      explanation: `最近距离是 ${n.h}，而接触距离只有 ${n.reach}。`,
    }),
    time: (n) => ({
      question: `位移长 ${n.v}。圆心在前方 ${n.along}、偏离路线 ${n.vn} 的地方，R + r 等于 ${n.reach}。小球在什么时刻撞上？`,
      closest: '这是小球到达 p₂、离圆心最近的时刻。接触发生得更早，还要往回退。',
      far: '这是小球从另一侧穿出的时刻。要从 p₂ 后退，而不是前进。',
      distance: '这是走过的距离，还要除以位移的长度。',
      headOn: '只有正对圆心撞上去，后退的距离才等于 R + r。这里要用勾股定理。',
      hint: '分三步：先求 moveBack，再用 along 减去它，最后除以 |v|。',
      explanation: `${n.root}，所以 ${n.ratio}。`,
    }),
    lastMoment: (n) => ({
      question: `拖动绿色圆环，让小球在这一帧的最后关头撞上，也就是 t 在 ${n.late} 和 1 之间。`,
      early: (t) => `撞得太早了，t = ${t}。位移短一些，同样的距离所占的比例就更大。`,
      short: '方向没问题，可是还没走到，这一帧就结束了，t 大于 1。',
      wide: '小球偏出去了，往圆心的方向瞄一瞄。',
      explanation: 't = 1 时，绿色的球恰好与圆桩相切，p₃ 与 p₁ 重合。',
    }),
  },
};
