import type { Words } from './en.ts';

export const words: Words = {
  drop: {
    label: '在地面上弹跳的小球',
    task: '小球从100 px 高处落下。拖动滑块改变 e，看它第一次能弹多高。',
    goal: (height) => `恰好弹到 ${height} px`,
    handle: '恢复系数',
    status: (down, up, height) =>
      `落地时向下的速度是 ${down} px/s，弹起时向上的速度是 ${up} px/s，最高升到 ${height} px。`,
  },
  masses: {
    label: '正碰前后的两个小球',
    task: 'A 的质量为 1 kg，e 也为 1。拖动滑块改变 B 的质量。碰后的两个速度之间，有什么始终不变？',
    stop: '让 A 当场停住',
    back: '让 A 弹回来',
    fast: '让 B 的速度超过 20 px/s',
    handle: 'B 的质量',
    mass: (mass) => `B 的质量：${mass} kg`,
    rows: ['碰前', '碰后'],
    status: (a, b, apart) =>
      `碰后 A 的速度是 ${a} px/s，B 的速度是 ${b} px/s，两球以 ${apart} px/s 的速度分离。`,
  },
  push: {
    label: '墙沿法向量推小球',
    task: '墙只能沿 𝒏 的方向推。拖动绿色圆环，决定推多少。',
    slide: '刚好不让小球进墙',
    mirror: '让它离开时和来时一样快',
    handle: '被推之后的速度',
    push: '推',
    sinks: '小球还在往墙里钻。',
    slides: '小球贴着墙滑行。',
    leaves: '小球离开了墙。',
    equal: '两个角相等。',
    status: (push, before, after, result) =>
      `推了 ${push} px/s，速率从 ${before} px/s 变为 ${after} px/s。${result}`,
  },
  twoAtOnce: {
    label: '一个球撞向两个紧挨着的球',
    task: '上下拖动 A。虚线圆是三个球最后到达的位置。',
    lower: '先撞上 C',
    both: '同时撞上两个球',
    first: (name) => `先撞上的是 ${name}。`,
    together: '同时撞上两个球，A 原路退回。',
    speeds: (result, b, c) => `${result}碰后 B 的速率是 ${b} px/s，C 的速率是 ${c} px/s。`,
  },
  exercises: {
    ramp: (n) => ({
      question: `小球以 𝒗 = ${n.v} 撞上一面墙，墙的法向量是 𝒏 = ${n.n}，e 为 ${n.e}。碰后速度的 x 分量是多少？`,
      elastic: '这是完全弹性的结果，推了 2 × closing。这里应该推 (1 + e) × closing。',
      stopped: '这样推只够让小球不再深入，还要再多推 e 倍，它才会弹开。',
      onlyE: '你只推了 e × closing。墙得先把 closing 抵消掉，所以一共要推 (1 + e) × closing。',
      whole: '你把反射后的整个速度都乘了 e。沿墙的分量是不会变慢的。',
      sign: '你把小球往墙里推了。接近速度 closing = −𝒗 · 𝒏，应该是正数。',
      flipped: '只有竖直的墙，才能直接把 x 分量反向。这面墙是沿 𝒏 推的。',
      hint: '先求 closing = −𝒗 · 𝒏，再给 𝒗 加上 𝒏 的 (1 + e) × closing 倍。',
      explanation: `closing = ${n.closing}，所以要推 ${n.push} px/s，𝒗′ = 𝒗 + ${n.push}𝒏 = ${n.after} px/s。`,
    }),
    heavy: (n) => ({
      question: `A 的质量是 B 的 ${n.mass} 倍，以 ${n.speed} px/s 的速度撞上 B。e = 1 时，B 的速度大约是多少？`,
      same: '那样两球就一起走了，这是 e = 0 的情形。e = 1 时，它们必须分开。',
      all: '那得拿走 A 的全部动量。可是两球分离的速度，只能等于接近的速度。',
      explanation: `A 几乎不受影响，仍以 ${n.a} px/s 前进。分离速度是 ${n.speed} px/s，所以 B 的速度是 ${n.b} px/s。A 再重，也超不过两倍。`,
    }),
    pot: {
      question: '拖动圆环，让 A 瞄准，把 B 打向袋口。两球质量相等。',
      handle: 'A 瞄准的位置',
      pocket: '袋口',
      miss: 'A 根本没碰到 B，再瞄近一些。',
      low: 'B 从袋口下方偏出去了。它是沿连心线离开的，所以要撞它更靠下的位置。',
      high: 'B 从袋口上方偏出去了。打得太薄，往它的球心瞄一瞄。',
      explanation:
        'B 是沿连心线被推开的，所以 A 要撞在背对袋口的那一侧。A 沿连心线的速度全给了 B，于是两球离开的方向互相垂直。',
    },
  },
};
