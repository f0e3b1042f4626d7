import type { Words } from './en.ts';

export const words: Words = {
  frames: {
    label: '逐帧前进的小球',
    task: '每个圆代表一帧。拖动绿色圆环，改变小球的速度。',
    goal: '穿过圆桩而不被发现',
    caught: (frame) => `被发现了：第 ${frame} 帧，小球与圆桩重叠。`,
    through: '没有哪一帧出现重叠，小球径直穿过了圆桩。',
  },
  glancing: (n) => ({
    label: '慢速小球蹭过圆桩的边缘',
    task: `这个小球每帧只走 ${n.steady} px，正面撞上去是跳不过圆桩的。把圆桩往下拉，留意窗口的变化。`,
    goal: '圆桩仍然挡路，却没被发现',
    caught: (width) => `被发现了。窗口的宽度是 ${width} px。`,
    through: (width) => `窗口的宽度只有 ${width} px。小球切过了圆桩，却没有哪一帧看见。`,
    clear: '圆桩已经不挡路了，这次是真的没撞上。',
  }),
  luck: (n) => ({
    label: '速度相同，起点不同',
    task: `速度固定为每帧 ${n.fast} px。滑动小球，只改变起点。什么情况下它会被发现？`,
    through: '穿过去',
    again: '继续滑，直到再次被发现',
    strip: ['被发现', '漏检'],
    inside: (frame) => `被发现了：第 ${frame} 帧，球心落在紫色区间里。`,
    over: '漏检了：球心跳过了紫色区间。',
  }),
  moreLooks: (n) => ({
    label: '在一帧里多次检测重叠',
    task: '图中是一个高速小球的一帧。把检测次数一格一格地调高。',
    catch: '抓到小球',
    lose: '次数更多，反而又漏掉',
    handle: '每帧的检测次数',
    caught: (count, t, depth) =>
      `检测 ${count} 次：在 t = ${t} 发现，已陷入 ${depth} px。其实在 t = ${n.trueT} 就碰上了。`,
    through: (count) => `检测 ${count} 次：小球穿了过去，没被发现。`,
  }),
  exercises: {
    which: (n) => ({
      question: `半径为 ${n.ballRadius} px 的小球从 x = ${n.start} 出发，每帧前进 ${n.moveX} px，正对着位于 x = ${n.pegCenterX}、半径为 ${n.pegRadius} px 的圆桩。它会在哪一帧被发现？`,
      choices: {
        3: ['第 3 帧', `第 3 帧时球心在 ${n.third}，它到圆心的距离小于 R + r 吗？`],
        4: [
          '第 4 帧',
          `第 4 帧时球心在 ${n.fourth}。小球途中确实碰到过圆桩，但检测只问“此刻是否重叠”。`,
        ],
        none: ['哪一帧都不会', '列出球心每一帧的位置，再和窗口比一比。'],
      },
      explanation: `窗口从 ${n.from} 到 ${n.to}，而球心从 ${n.third} 直接跳到了 ${n.fourth}。`,
    }),
    limit: (n) => ({
      question: `某游戏每秒 ${n.rate} 帧，小球半径为 ${n.ballRadius} 像素，圆桩半径为 ${n.pegRadius} 像素。小球正对圆心飞去，速度达到多少，就有可能穿过去？`,
      label: '速度',
      unit: '像素/秒',
      frame: '这是一帧的位移。一秒钟有多少帧？',
      half: '窗口在圆心的两侧各延伸 R + r。',
      peg: '这只算了圆桩的直径。小球自己的大小也会让窗口变宽。',
      divided: '小球每一帧都走这么远，所以要乘帧率，而不是除。',
      hint: '先求窗口的宽度。小球必须在一帧之内走完这么远。',
      explanation: `窗口的宽度是 2 × (${n.pegRadius} + ${n.ballRadius}) = ${n.width} px，${n.width} × ${n.rate} = ${n.speed}。`,
    }),
    sneak: (n) => ({
      question: `这个游戏把球速限制在每帧 ${n.fastest} px 以内，比正面的窗口宽度 ${n.full} px 还小。拖动绿色圆环，让小球照样切过圆桩而不被发现。`,
      wide: '这样根本碰不到圆桩。灰色的带子必须切进圆桩。',
      deep: (width, speed) =>
        `被发现了。窗口宽 ${width} px，而一步只有 ${speed} px，总有一帧会落进去。往边缘瞄一瞄。`,
      unlucky: (frame) => `窗口已经够窄了，可第 ${frame} 帧刚好落在里面。稍微改一下速度。`,
      explanation: '靠近边缘时，窗口比一步还窄，相邻的两帧就可以分别落在它的两侧。',
    }),
  },
};
