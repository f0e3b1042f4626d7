import type { Words } from './en.ts';

export const words: Words = {
  crossing: {
    label: '路线交叉的两个小球',
    task: '拖动滑块，走完这一帧：路线明明交叉，两球却没撞上。再拖动紫色圆环试试。',
    goals: { crossing: '箭头交叉，两球相撞', apart: '箭头不交叉，两球也相撞' },
    handle: '小球 B 的位移',
    cross: '箭头交叉，',
    apart: '箭头不交叉，',
    hit: (t) => `两球在 t = ${t} 时相撞。`,
    miss: '两球没有相撞。',
  },
  putBack: (n) => ({
    label: '碰撞实际发生的位置',
    task: '这是 B 眼中相碰的样子，可是 A 不在它真正的路线上。沿着 B 的箭头，一起滑动两个球。',
    goal: '让 A 回到自己的箭头上',
    handle: '途中的小球 B',
    off: (share) => `B 走过的比例是 ${share}，A 不在自己的路线上。`,
    found: `B 走过的比例为 ${n.t} 时，两球都在各自的路线上。这个比例正是 t。`,
  }),
  relative: {
    label: '相对位移',
    task: '在 B 看来，A 沿着箭头 𝒘 运动。拖动橙色圆环改变 𝒗ᴀ，观察 𝒘 指向哪里。',
    goals: { miss: '让两球错过', still: '让 𝒘 消失' },
    handle: '小球 A 的位移',
    hit: (w, t) => `𝒘 = ${w}，两球在 t = ${t} 时相撞。`,
    miss: (w) => `𝒘 = ${w}，两球在这一帧里不会相撞。`,
    still: '𝒘 = (0, 0)，两球步调一致，距离始终不变。',
  },
  rideAlong: {
    label: '从移动的镜头里看同一次碰撞',
    task: '拖动紫色圆环，让镜头动起来。两个箭头的变化完全相同，留意 t 的值。',
    goals: { left: '让 B 看起来向左走', still: '让 B 看起来静止' },
    handle: '镜头中小球 B 的位移',
    status: (camera, t) => `镜头的位移是 ${camera}，两球在 t = ${t} 时相撞。`,
  },
  exercises: {
    chase: (n) => ({
      question: `每一帧，A 向右走 ${n.speedA} px，B 向右走 ${n.speedB} px。A 扫过的地方正好有 B 挡着。两球什么时候相撞？`,
      labels: { now: '就在这一帧', later: '在以后的某一帧', never: '永远不会' },
      hints: {
        now: 'B 要是原地不动，确实如此。可是它也在往前跑：A 一帧能追上多少？',
        later: '先求出 𝒘，看看它能把 A 带多远。',
        never: '如果 𝒘 是零向量，或者背离 B，才永远追不上。可是 A 比 B 快。',
      },
      explanation: `A 每帧只能追上 |𝒘| = ${n.w}，算出 t = ${n.t}。图中两球画在这一帧结束时的位置。`,
    }),
    headOn: (n) => ({
      question: `两球的半径分别是 ${n.aRadius} px 和 ${n.bRadius} px，圆心距为 ${n.along} px。这一帧里它们相向而行，A 走 ${n.speedA} px，B 走 ${n.speedB} px。两球在什么时刻相撞？`,
      waits: '这是 B 静止不动时的答案。B 也在迎面走来，要用 𝒘 = 𝒗ᴀ − 𝒗ʙ。',
      sign: '你把两个长度直接相减了。𝒗ʙ 与 𝒗ᴀ 方向相反，所以 𝒗ᴀ − 𝒗ʙ 比 𝒗ᴀ 更长。',
      centres: '这是两个圆心重合的时刻。圆心距缩小到 R + r 时，两球就已经碰上了。',
      hint: '先求两球表面之间的距离，再除以 |𝒘|。',
      explanation: `两球表面相距 ${n.gap} px，|𝒘| = ${n.speedA} − (−${n.speedB}) = ${n.w}，所以 ${n.ratio}。`,
    }),
    intercept: {
      question: '小球 B 正从上方飞过。拖动橙色圆环，让 A 在这一帧里撞上它。',
      handle: '小球 A 的位移',
      stale: '你瞄的是 B 现在的位置，等 A 赶到，它早就走了。该对准 B 的是 𝒘，不是 𝒗ᴀ。',
      short: '𝒘 对准了 B，方向没问题，只是太短，这一帧还走不到。',
      wide: '箭头 𝒘 是 B 眼中 A 的位移，它偏出去了。试试瞄准 B 将要到达的位置。',
      away: '在 B 看来，A 并没有靠近。要追上 B，位移得更长，而且朝着 B 将要到达的地方。',
      explanation: '要打中运动的球，𝒗ᴀ 就得留出提前量，使 𝒘 = 𝒗ᴀ − 𝒗ʙ 正好指向它现在的位置。',
    },
  },
};
