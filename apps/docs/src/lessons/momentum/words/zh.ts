import type { Words } from './en.ts';

export const words: Words = {
  bars: { momentum: '动量', energy: '动能', before: '碰前：', after: '碰后：' },
  kept: {
    label: '碰撞前后的动量和动能',
    task: '1 kg 的橙球以 60 px/s 撞上 2 kg 的紫球，两球的横条首尾相接。拖动滑块改变 e：哪个总量怎么也变不了？',
    handle: '恢复系数',
    all: '保住全部动能',
    half: '恰好保住一半',
    least: '让动能损失最多',
    status: (momentum, share) => `碰后总动量是 ${momentum} kg·px/s，动能还剩 ${share}%。`,
  },
  camera: {
    label: '用移动的镜头拍同一次碰撞',
    task: '这里 e 为 1，叉号是质心。拖动滑块改变镜头的速度，再点“播放”，看它拍到了什么。',
    handle: '镜头的速度',
    speed: (speed) => `镜头以 ${speed} px/s 向右移动`,
    equal: '让两球来得一样快',
    zero: '让总动量为零',
    status: ([a, b, nextA, nextB]) =>
      `在画面里，橙球的速度从 ${a} 变为 ${nextA} px/s，紫球从 ${b} 变为 ${nextB} px/s。`,
  },
  count: {
    label: '夹在墙和重球之间的轻球',
    task: '紫球的质量是 1 kg，碰撞没有能量损失。把橙球加重，看看一共撞了几次，撞墙也算。',
    handle: '橙球的质量',
    mass: (mass) => `橙球的质量：${mass} kg`,
    goal: (mass) => `试试 ${mass} kg`,
    status: (hits) => `一共撞了 ${hits} 次。`,
  },
  wheel: {
    label: '两个速度合成一个点，沿着圆一步步地跳',
    task: '圆上的点同时表示两球的速度。点“播放”，看它每撞一次就跳一步，再改变质量试试。',
    handle: '橙球的质量',
    heavy: '橙球',
    light: '紫球',
    square: '让每一步都是四分之一圈',
    twelve: '恰好撞 12 次',
    status: (step, hits) => `每一步占圆周的 ${step}°，一共走得下 ${hits} 步。`,
  },
  exercises: {
    stick: (n) => ({
      question: `${n.a} kg 的泥球以 ${n.right} px/s 向右运动，迎面撞上以 ${n.left} px/s 向左运动的 ${n.b} kg 泥球，之后两球一起运动。它们的速度是多少？`,
      sign: '你把两个动量都当成向右的了。向左的那个应该取负号。',
      average: '这是两个速度的简单平均。重的球，分量应该更大。',
      undivided: '这是总动量，还要除以总质量。',
      hint: '以向右为正，把“质量 × 速度”加起来，再除以总质量。',
      explanation: `碰撞前后，总动量都是 ${n.a} × ${n.right} − ${n.b} × ${n.left} = ${n.momentum}，所以共同速度是 ${n.momentum} / (${n.a} + ${n.b}) = ${n.answer} px/s。`,
    }),
    lost: (n) => ({
      question: `${n.a} kg 的泥球以 ${n.speed} px/s 撞上静止的 ${n.b} kg 泥球，之后两球一起运动。损失了多少动能？`,
      left: '这是剩下的动能。损失的是多少？',
      all: '这是全部的动能。两球还在动，所以没有全部损失。',
      half: '你漏掉了二分之一。动能是“质量 × 速率²”的一半。',
      hint: '先用动量守恒求出共同速度，再比较碰撞前后的动能。',
      explanation: `由动量守恒，共同速度是 ${n.together} px/s。动能从 ${n.before} 降到 ${n.after}，损失了 ${n.before} − ${n.after} = ${n.answer} kg·px²/s²。`,
    }),
    cradle: {
      question: '两个球撞向排成一排的三个球。各球质量相同，e 为 1。碰后哪些球在动？',
      choices: {
        1: ['一个球，速度加倍', '这样动量不变，动能却翻了一倍。多出来的从哪儿来？'],
        2: ['两个球，速度不变'],
        5: ['五个球一起慢慢走', '这样动量可以不变，但大部分动能都没了，泥球才会这样。'],
      },
      explanation: '三种结果都能满足动量守恒，但只有“两个球，速度不变”同时保住了动能。',
    },
  },
};
