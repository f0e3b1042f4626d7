import type { Words } from './en.ts';

export const words: Words = {
  aheadOrBehind: {
    label: '数量积的正负',
    task: '拖着圆桩绕小球转一转。数量积为正的地方会留下加号，为负的地方会留下小圈。',
    negative: '让它变成负数',
    zero: '找到两个让它为 0 的位置',
    sides: { ahead: '前方', behind: '后方' },
    ahead: '小球正在靠近圆桩。',
    behind: '小球正在远离圆桩。',
    level: '圆桩与小球齐平。',
    status: (sum, meaning) => `${sum}。${meaning}`,
  },
  shadow: {
    label: '向量在直线上的影子',
    task: '光线垂直照向这条斜线。拖动箭头 𝒂，观察它的影子。',
    whole: '让影子与 𝒂 等长',
    none: '让影子消失',
    behind: '让影子倒向后方',
    handle: '箭头 𝒂',
    status: (length, shadow) => `箭头的长度是 ${length}，影子的读数是 ${shadow}。`,
  },
  split: {
    label: '把位移分解成两部分',
    task: '位移被分成了两部分：紫色的垂直于墙，青色的平行于墙。',
    along: '只留下青色部分',
    into: '只留下紫色部分',
    status: (v, across, along) => `𝒗 = ${v} = 垂直分量 ${across} + 平行分量 ${along}`,
  },
  stepByStep: (n) => ({
    label: '横竖两步各自的影子',
    task: `这条直线的方向是 𝒖 = ${n.u}。𝒂 的横竖两步各有各的影子。只走一格，影子有多长？`,
    right: '让 𝒂 只向右一格',
    down: '让 𝒂 只向下一格',
    handle: '箭头 𝒂',
    status: (a, across, down, sum) =>
      `𝒂 = ${a}。横向一步的影子是 ${across}，纵向一步的影子是 ${down}，合起来是 ${sum}。`,
  }),
  exercises: {
    shadow: (n) => ({
      question: `𝒂 = ${n.a} 在 𝒃 = ${n.b} 方向上的影子有多长？`,
      label: '影长',
      undivided: '这是 𝒂 · 𝒃。𝒃 不是单位向量，所以还要除以它的长度。',
      fraction: '这是影子占 𝒃 的比例。|𝒃| 只需除一次。',
      swapped: '这是 𝒃 在 𝒂 上的影子。影子落在谁身上，就除以谁的长度。',
      sign: '注意符号：第二个乘积是负的。',
      hint: '对应坐标相乘，再相加，最后除以 |𝒃|。',
      unit: '格',
      explanation: `𝒂 · 𝒃 = ${n.products}，|𝒃| = ${n.length}，所以影长是 ${n.along}。`,
    }),
    nearer: (n) => ({
      question: `小球从 ${n.from} 出发，位移是 𝒗 = ${n.move}，圆桩在 ${n.peg}。刚出发时，小球是在靠近圆桩，还是在远离？`,
      choices: {
        nearer: [
          '靠近',
          '它确实在向右走，可同时也在向上走。用圆桩的坐标减去小球的坐标得到 𝒅，再算 𝒅 · 𝒗。',
        ],
        level: ['都不是', '夹角很接近直角，但数量积并不等于 0。'],
        further: ['远离', '算一算 𝒅 · 𝒗，看它的正负。'],
      },
      explanation: `𝒅 = ${n.d}，所以 𝒅 · 𝒗 = ${n.products}。圆桩刚好落在虚线后面。`,
    }),
    place: (n) => ({
      question: `小球在 (0, 0)，𝒗 = ${n.move}。把圆桩放到沿位移方向前进 ${n.along}、再向左 ${n.left} 的位置。`,
      along: (along) => `圆桩在位移上的影长是 ${along}。要顺着箭头量，不是顺着格子量。`,
      side: '影长对了，但圆桩不在左侧。面朝箭头的方向，左手边是屏幕的上方。',
      across: (left) => `影长对了，但圆桩向左偏了 ${left}。沿垂直于 𝒗 的方向移动它，影子就不会变。`,
      explanation: `先沿单位向量走 ${n.along}，再沿左法向量走 ${n.left}：${n.sum}。`,
    }),
  },
};
