import type { Words } from './en.ts';

export const words: Words = {
  angles: (n) => ({
    label: '由角度求点',
    task: '让这个点绕圆心转动，观察它向右、向下各偏了多少。',
    goals: { below: '把它放到 c 的正下方', negative: '让两个数都变成负数' },
    handle: '点的角度',
    status: (deg, offset) => `θ = ${deg}°，R = ${n.arcRadius}，点的位置是 c + ${offset}。`,
  }),
  chord: {
    label: '用弦来检验',
    task: '让紫色的点 q 绕圆环走一圈，观察数量积。A 和 B 也可以拖动。',
    goals: { negative: '让它变成负数', zero: '让它等于零' },
    handle: '接触点 q 的角度',
    positive: 'q 与圆弧在弦的同一侧，那里有墙。',
    zero: 'q 在弦所在的直线上，正好是圆弧的端点。',
    negative: 'q 在弦的另一侧，那里是缺口。',
    status: (side, meaning) => `(q − A) · nc = ${side}：${meaning}`,
  },
  outside: {
    label: '小球与圆环的外侧',
    task: '这里把圆弧当成完整的圆环来挡球。改变方向，看看 c、q、p₃ 三点的位置关系。',
    goals: { air: '让它被空气挡住', miss: '完全避开圆环' },
    wall: (t) => `小球在 t = ${t} 时碰到圆环，q 处确实有墙。`,
    air: (t) => `小球在 t = ${t} 时碰到圆环，但 q 在缺口里，不算撞上。`,
    miss: '小球在这一帧里碰不到圆环。',
  },
  wrap: {
    label: '直接比较角度',
    task: '用“起始角 ≤ θ ≤ 终止角”判断 q 在不在圆弧上。拖动两个端点，找出它判断错的情形。',
    goals: { gap: '让 q 落在缺口里', fooled: '让这个判断出错' },
    says: (test, yes) => `${test} ${yes ? '成立' : '不成立'}`,
    start: '起始角',
    end: '终止角',
    on: '，q 确实在圆弧上。',
    off: '，q 确实在缺口里。',
    fooled: '，可是 q 明明在圆弧上。判断错了！',
  },
  exercises: {
    span: (n) => ({
      question: `一段圆弧的起始角是 ${n.startDeg}°，终止角是 ${n.endDeg}°。它的圆心角是多少度？`,
      negative: '这是终止角减起始角，可圆心角不会是负数。圆弧跨过了 0°，要再加一整圈。',
      gap: '这是缺口的度数。圆弧从起始角出发，朝角度增大的方向走，要经过 360°。',
      sum: '你把两个角加起来了。先从起始角数到 360°，再从 0° 接着数。',
      hint: '先从起始角数到 360°，再从 0° 数到终止角。',
      explanation: `先转 ${n.toFullTurn}° 到达 360°，再转 ${n.endDeg}° 到达终点，一共 ${n.spanDeg}°。`,
    }),
    side: (n) => ({
      question: `圆弧从 A = ${n.A} 到 B = ${n.B}，弦长为 ${n.chord}。小球在 q = ${n.q} 处碰到圆环。用弦来检验，数量积是多少？`,
      right: '大小对了，但你取的是右侧的法向量。(x, y) 的左法向量是 (y, −x)。',
      long: '符号对了，做判断已经够用。不过要得到这个数，还得把 nc 化为单位向量。',
      along: '这是 q − A 沿弦方向的投影。要先把弦向左转 90°。',
      centre: '你直接用了 q，它是从圆心量起的。应该从 A 量起，用 q − A。',
      hint: '先求 B − A，变成 (y, −x)，除以弦长，再与 q − A 求数量积。',
      explanation: `nc = ${n.nc}，数量积为 ${n.product}。结果是负数，所以 q 在缺口里。`,
    }),
    shield: {
      question: '这段短圆弧是一面盾牌。转动它，让小球撞在它的外侧，而不是端点上。',
      handle: '盾牌的角度',
      end: '小球磕到了端点。它最先碰到圆环的位置是 q，在 c 与 p₃ 的连线上，而不是箭头穿过圆环的地方。',
      miss: '小球没碰到盾牌。想一想，它最先在哪里碰到虚线圆环？',

      explanation: '盾牌必须盖住 q，而 q 在圆心与 p₃ 的连线上。小球越大，q 离它的路线就越远。',
    },
  },
};
