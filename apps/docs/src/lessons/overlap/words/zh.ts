import type { Words } from './en.ts';

export const words: Words = {
  apart: {
    label: '圆心距与半径之和',
    task: '从任意方向把小球移向圆桩，留意下方的两根横条。',
    overlap: '让它们重叠',
    touch: '让它们恰好相切',
    verdicts: { '>': '两者之间有空隙。', '=': '两者相切。', '<': '两者重叠。' },
    status: (sum, verdict) => `${sum}，${verdict}`,
  },
  boxes: {
    label: '两个圆和它们的包围盒',
    task: '有一种更省事的办法：给每个圆套上方框，只看方框是否重叠。你能骗过它吗？',
    goal: '让它误报一次',
    apart: '方框没有重叠，两个圆也没有。',
    both: '方框重叠，两个圆也重叠。',
    fooled: '误报了：方框重叠，两个圆却没有。',
  },
  wayOut: (n) => ({
    label: '脱离重叠的最短路线',
    task: '橙色小球陷在圆桩里，灰色小球是把它推出去之后的位置。让灰球贴着圆桩滑动。',
    goal: '找到最短的推法',
    handle: '推出去的小球',
    push: (length) => `要推动的距离是 ${length} px。`,
    found: `要推动的距离是 ${n.depth} px，已经最短了。它正好在两个圆心的连线上。`,
  }),
  exercises: {
    blind: (n) => ({
      question: `现在像计算机那样，不看图形，只凭数字。小球在 ${n.ballCenter}，半径为 ${n.ballRadius} px；圆桩在 ${n.pegCenter}，半径为 ${n.pegRadius} px。两者的位置关系如何？`,
      choices: {
        overlap: [
          '重叠',
          `横向差 ${n.offsetX}、纵向差 ${n.offsetY}，确实都小于 ${n.reach}，但这只说明方框重叠。要算的是圆心距。`,
        ],
        touch: ['恰好相切', '很接近了。把 d 和 R + r 都准确地算出来。'],
        apart: ['有空隙', '把 d 和两个半径的和比一比。'],
      },
      explanation: `d = √(${n.offsetX}² + ${n.offsetY}²) = ${n.d}，而 R + r 只有 ${n.reach}。`,
    }),
    depth: (n) => ({
      question: `小球在 ${n.ballCenter}，半径为 ${n.ballRadius} px，它陷进了位于 ${n.pegCenter}、半径为 ${n.pegRadius} px 的圆桩。至少要把它推动多远，才能脱离？`,
      label: '深度',
      distance: '这是圆心距。它比 R + r 少了多少？',
      sign: '大小对了，但减反了，深度应该是正数。',
      across: '你只算了横向的差，两个圆心的 y 坐标也不一样。',
      half: '如果两边都能动，各退一半就够了。可圆桩是固定的，只能全靠小球。',
      hint: '先求圆心距 d，再用 R + r 减去它。',
      explanation: `两个圆心相差 ${n.offset}，所以 d = ${n.d}，深度是 ${n.sum}。`,
    }),
    cradle: (n) => ({
      question: `把小球放到同时与两根圆桩相切的位置，误差不超过 ${n.tolerance} px 即可。`,
      names: ['大圆桩', '小圆桩'],
      sunk: (name, by) =>
        `小球陷入${name}的深度是 ${by} px。球心应该落在它的虚线圆上，而不是圆内。`,
      gap: (name) => `小球还没碰到${name}。球心要同时落在两个虚线圆上。`,
      explanation:
        '要与圆桩相切，球心就得落在以它为中心、半径为 R + r 的圆上。两个这样的圆有两个交点，所以上下各有一个答案。',
    }),
  },
};
