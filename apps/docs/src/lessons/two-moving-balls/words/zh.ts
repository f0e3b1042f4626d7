import type { Words } from './en.ts';

export const words: Words = {
  crossing: {
    label: '路线交叉的两个小球',
    task: '拖动滑块，走完这一帧：路线明明交叉，两球却没撞上。再拖动紫色圆环试试。',
    goals: { crossing: '箭头交叉，两球相撞', apart: '箭头不交叉，两球也相撞' },
    handle: '小球 b 的位移',
    cross: '箭头交叉，',
    apart: '箭头不交叉，',
    hit: (t) => `两球在 t = ${t} 时相撞。`,
    miss: '两球没有相撞。',
  },
  putBack: (n) => ({
    label: '碰撞实际发生的位置',
    task: '这是 b 眼中相碰的样子，可是 a 不在它真正的路线上。沿着 b 的箭头，一起滑动两个球。',
    goal: '让 a 回到自己的箭头上',
    handle: '途中的小球 b',
    off: (share) => `b 走过的比例是 ${share}，a 不在自己的路线上。`,
    found: `b 走过的比例为 ${n.t} 时，两球都在各自的路线上。这个比例正是 t。`,
  }),
  relative: {
    label: '相对位移',
    task: '在 b 看来，a 沿着箭头 w 运动。拖动红色圆环改变 v，观察 w 指向哪里。',
    goals: { miss: '让两球错过', still: '让 w 消失' },
    handle: '小球 a 的位移',
    hit: (w, t) => `w = ${w}，两球在 t = ${t} 时相撞。`,
    miss: (w) => `w = ${w}，两球在这一帧里不会相撞。`,
    still: 'w = (0, 0)，两球步调一致，距离始终不变。',
  },
  rideAlong: {
    label: '从移动的镜头里看同一次碰撞',
    task: '拖动紫色圆环，让镜头动起来。两个箭头的变化完全相同，留意 t 的值。',
    goals: { left: '让 b 看起来向左走', still: '让 b 看起来静止' },
    handle: '镜头中小球 b 的位移',
    status: (camera, t) => `镜头的位移是 ${camera}，两球在 t = ${t} 时相撞。`,
  },
  exercises: {
    chase: (n) => ({
      question: `每一帧，a 向右走 ${n.speedA}，b 向右走 ${n.speedB}。a 扫过的地方正好有 b 挡着。两球什么时候相撞？`,
      labels: { now: '就在这一帧', later: '在以后的某一帧', never: '永远不会' },
      hints: {
        now: 'b 要是原地不动，确实如此。可是它也在往前跑：a 一帧能追上多少？',
        later: '先求出 w，看看它能把 a 带多远。',
        never: '如果 w 是零向量，或者背离 b，才永远追不上。可是 a 比 b 快。',
      },
      explanation: `a 每帧只能追上 |w| = ${n.w}，算出 t = ${n.t}。图中两球画在这一帧结束时的位置。`,
    }),
    headOn: (n) => ({
      question: `两球的半径分别是 ${n.aRadius} 和 ${n.bRadius}，圆心距为 ${n.along}。这一帧里它们相向而行，a 走 ${n.speedA}，b 走 ${n.speedB}。两球在什么时刻相撞？`,
      waits: '这是 b 静止不动时的答案。b 也在迎面走来，要用 w = v − u。',
      sign: '你把两个长度直接相减了。u 与 v 方向相反，所以 v − u 比 v 更长。',
      centres: '这是两个圆心重合的时刻。圆心距缩小到 R + r 时，两球就已经碰上了。',
      hint: '先求两球表面之间的距离，再除以 |w|。',
      explanation: `两球表面相距 ${n.gap}，|w| = ${n.speedA} − (−${n.speedB}) = ${n.w}，所以 ${n.ratio}。`,
    }),
    intercept: {
      question: '小球 b 正从上方飞过。拖动红色圆环，让 a 在这一帧里撞上它。',
      handle: '小球 a 的位移',
      stale: '你瞄的是 b 现在的位置，等 a 赶到，它早就走了。该对准 b 的是 w，不是 v。',
      short: 'w 对准了 b，方向没问题，只是太短，这一帧还走不到。',
      wide: '箭头 w 是 b 眼中 a 的位移，它偏出去了。试试瞄准 b 将要到达的位置。',
      away: '在 b 看来，a 并没有靠近。要追上 b，位移得更长，而且朝着 b 将要到达的地方。',
      explanation: '要打中运动的球，v 就得留出提前量，使 w = v − u 正好指向它现在的位置。',
    },
  },
};
