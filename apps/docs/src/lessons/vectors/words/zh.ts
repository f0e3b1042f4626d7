import type { Words } from './en.ts';

export const words: Words = {
  length: (n) => ({
    label: '长度相同的位移',
    task: `找出长度恰好是 ${n.length} 的位移。每找到一个，图上就留下一个点。`,
    slanting: '找到一个斜着的',
    four: '一共找到四个',
    status: (move, length, sum) => `位移 ${move} 的长度是 ${length}。平方和：${sum}。`,
  }),
  quarterTurn: (n) => ({
    label: '与墙垂直的向量',
    task: '让紫色箭头与 v 等长，并且互相垂直，再比较两者的坐标。',
    above: '在墙的一侧',
    below: '在墙的另一侧',
    handle: '紫色箭头',
    slanted: '还不垂直。',
    square: '垂直了，但长度不同。',
    found: '垂直，而且等长。',
    status: (normal, verdict) => `v = ${n.wall}，n = ${normal}。${verdict}`,
  }),
  twoNumbers: {
    label: '用两个数表示位移',
    task: '先拖绿色圆环，再拖红色小球。拖哪一个时，箭头旁的数会变？',
    land: '落在叉号上',
    elsewhere: '换一个起点',
    status: (start, move, end) => `起点 ${start} + 位移 ${move} = 终点 ${end}`,
  },
  unit: {
    label: '位移除以自己的长度',
    task: '紫色箭头 u 是位移 v 除以它自己的长度。它保留了什么，又丢掉了什么？',
    same: '改变 v，但 u 不变',
    vanish: '让 u 消失',
    status: (sum) => `${sum}，长度为 1。`,
    zero: '位移 (0, 0) 的长度是 0，不能作除数，它也没有确定的方向。',
  },
  exercises: {
    distance: (n) => ({
      question: `小球沿直线从 ${n.from} 走到 ${n.to}，一共走了多远？`,
      label: '距离',
      corner: '这是先横后竖、绕过拐角的路程。箭头走的是斜边，应该更短。',
      added: '不能把两个坐标直接相加。要先平方，再相加，最后开方。',
      squared: '这是长度的平方，还差一步开方。',
      sign: '负数的平方是正数，两个平方应该相加。',
      place: '这是终点到原点的距离。要先减去起点的坐标。',
      hint: '先用终点减起点求出位移，再用勾股定理。',
      explanation: `位移是 ${n.move}，长度是 ${n.root}。`,
    }),
    aim: (n) => ({
      question: `要让小球正对着叉号前进，每帧走 ${n.speed} 格。拖动绿色圆环，画出它第一帧的位移。`,
      away: '这样不会靠近叉号。用叉号的坐标减去小球的坐标，才是该走的方向。',
      speed: (length) => `方向对了，但这个位移的长度是 ${length}，要把它缩放到 ${n.speed}。`,
      off: `方向偏了。从小球到叉号的向量是 ${n.way}，横竖两步要保持这个比例。`,
      explanation: `从小球到叉号的向量是 ${n.way}，长度为 ${n.distance}，所以单位向量是 ${n.direction}，再乘 ${n.speed} 就得到 ${n.answer}。`,
    }),
    normal: (n) => ({
      question: `小球的位移是 ${n.v}。下面哪个向量指向它的正左方？`,
      swapped: '只交换坐标，得到的是镜像，还要改变其中一个的符号。',
      reversed: '两个坐标都变号，箭头就掉头了。转 90° 需要交换坐标。',
      right: '它确实垂直，不过在右边。别忘了 y 轴是朝下的。',
      explanation: `先交换坐标，得到 ${n.swapped}，再把第二个数变号。`,
    }),
  },
};
