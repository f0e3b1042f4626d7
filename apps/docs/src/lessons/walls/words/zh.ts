import type { Words } from './en.ts';

export const words: Words = {
  closing: (n) => ({
    label: '小球靠近墙的快慢',
    task: '拖动绿色圆环来瞄准。许多不同的位移，撞墙的时刻 t 却完全相同。它们的箭头落在哪里？',
    goals: { same: `换个远些的地方撞墙，t 仍是 ${n.t}`, zero: '让 closing 等于零' },
    hit: (closing, t) => `closing = ${closing} px，小球在 t = ${t} 时撞墙。`,
    short: (closing) => `closing = ${closing} px，这一帧还到不了墙。`,
    parallel: 'closing = 0，小球的路线与墙平行。',
    away: (closing) => `closing = ${closing} px，小球正在远离墙。`,
  }),
  endOn: {
    label: '迎着墙头飞来的小球',
    task: '这个小球的路线与墙平行，绝不会撞到侧面。上下滑动它。',
    goals: { hit: '照样撞上墙', back: '让它原路弹回' },
  },
  height: (n) => ({
    label: '小球离直线的高度',
    task: '随意移动小球。沿哪个方向移动，数量积不会变？',
    goals: { touch: '恰好碰到墙或虚线', negative: '让它变成负数' },
    status: (height) => `(𝒑₀ − 𝑨) · 𝒏 = ${height} px，r = ${n.radius} px。`,
  }),
  onTheWall: {
    label: '小球落在直线上的什么位置',
    task: '让小球落在直线上的不同位置，观察 s 的值。',
    goals: { before: '让 s 变成负数', after: '让 s 大于 1' },
    on: (s) => `s = ${s}：𝒒 在 𝑨、𝑩 之间，那里有墙。`,
    off: (s) => `s = ${s}：𝒒 在直线上，但墙没有延伸到那里。`,
    none: '小球在这一帧里到不了这条直线。',
  },
  roundTheWall: {
    label: '贴着墙滑动的小球',
    task: '让小球贴着墙绕一整圈。留下的点组成什么图形？',
    goals: { top: '上侧', end: '端点 𝑩', bottom: '下侧', start: '端点 𝑨' },
    touching: (part) => `小球碰到了墙的${part}。`,
    clear: '小球没有碰到墙。',
  },
  threeCandidates: {
    label: '小球与墙',
    task: '现在胜出的是墙的起点。图中的东西都可以拖动，让另外两个候选各赢一次。',
    goals: { side: '侧面', end: '终点' },
  },
  exercises: {
    time: (n) => ({
      question: `小球半径为 ${n.r} px，球心在水平地面上方 ${n.height} px 处，位移 𝒗 = ${n.ballVelocity}，y 轴朝下。它在什么时刻落地？`,
      centre: '这是球心到达地面的时刻。球心离地面还差一个半径时，小球就落地了。',
      added: '半径应该减去，而不是加上：小球要下落的距离比球心的高度小。',
      length: '你除以了 𝒗 的全长。只有朝向地面的那个分量，才会缩短距离。',
      sideways: '你除以了 𝒗 的水平分量，而它并不会让小球靠近地面。',
      hint: '用高度减去 r，再除以位移朝向地面的分量。',
      explanation: `法向量竖直向上，所以 closing = ${n.closing} px，${n.ratio}。`,
    }),
    pastTheEnd: (n) => ({
      question: `半径为 ${n.ballRadius} px 的小球竖直落下，球心将从 𝑩 右侧 ${n.h} px 处经过。它会撞到什么？`,
      labels: { side: '墙的上侧', end: '端点 𝑩', nothing: '什么也撞不到' },
      hints: {
        side: `小球的最低点落在 𝑩 的外面，s = ${n.s}，那里没有墙。`,
        end: '把球心到 𝑩 的最近距离和半径比一比。',
        nothing: '球心是让开了 𝑩，可小球还有半径。把最近距离和 r 比一比。',
      },
      explanation: `s = ${n.s}，侧面被排除。但球心到 𝑩 的最近距离只有 ${n.h} px，小于半径，所以小球磕在端点上。`,
    }),
    doorway: {
      question: '拖动绿色圆环，让整个小球穿过门洞，什么也不碰到。',
      side: '小球撞在了墙的侧面上。朝门洞瞄准。',
      upper: '小球磕到了上方的端点。球心离每个端点都必须超过 r，往下瞄一点。',
      lower: '小球磕到了下方的端点。球心离每个端点都必须超过 r，往上瞄一点。',
      short: '什么也没碰到，但小球还没穿过去。它要整个停在墙的另一边。',
      away: '这样走，小球不会靠近墙。朝右边的门口瞄准。',
      explanation: '对球心来说，门洞只剩下两个半圆之间的空隙，比原来窄了 2r。',
    },
  },
};
