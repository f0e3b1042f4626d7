import type { Words } from './en.ts';

export const words: Words = {
  try: '试做',
  edit: '编辑或布置',
  lesson: '课程',
  pack: '下载 SCORM 包',
  packing: '正在打包…',
  unpacked: '无法从本站获取这一课，请重试。',
  ready: {
    fast: {
      title: '高速运动的球',
      time: '半径为 1 的球从原点出发，以每秒 {balls.0.velocity.x} 个单位沿 $x$ 轴运动。半径为 2 的圆盘位于 (10, {obstacles.0.center.y})。它们何时首次接触？',
      place: '把球放到它刚碰到圆盘时的位置。',
      first: '球最先撞到哪个圆盘？把各圆盘到路线的距离与 $R + r$ 比较。',
    },
    arcs: {
      title: '球与圆弧',
      inside: '球从圆弧的开口一侧进入。它何时碰到圆弧内侧？',
      end: '这个球会碰到圆弧的一个端点。把它放到刚接触时的位置。',
      bank: '调整方向，让球经圆弧反弹后进入区域 B，最多反弹 3 次。',
    },
    carts: {
      title: '小车与动量',
      way: '质量为 {balls.0.mass} kg 的小车 A 以 {balls.0.velocity.x} m/s 撞向静止的小车 B，B 的质量为 {balls.1.mass} kg。碰撞是弹性的。之后 A 怎样运动？',
      speed:
        '现在 A 的质量为 {balls.0.mass} kg，速度为 {balls.0.velocity.x} m/s，B 的质量为 {balls.1.mass} kg。弹性碰撞刚结束时，B 的速度是多少？',
      lost: '现在恢复系数为 {restitution}。A 的质量为 {balls.0.mass} kg，速度为 {balls.0.velocity.x} m/s，B 的质量为 {balls.1.mass} kg。碰撞损失了多少动能？',
    },
    glancing: {
      title: '斜碰',
      time: '两个光滑冰球的半径都是 0.1 m。A 从 (−1.5, {balls.0.center.y}) m 出发，以 {balls.0.velocity.x} m/s 沿 $x$ 方向滑行，B 静止在原点。它们何时接触？',
      angle:
        '现在 A 的路线比 B 的球心高 {balls.0.center.y} m。B 沿什么方向离开？请给出从 $+x$ 转向 $+y$ 的度数。',
      speed:
        '现在 A 的速度为 {balls.0.velocity.x} m/s，路线比 B 的球心高 {balls.0.center.y} m。两球半径都是 0.1 m，质量相等，碰撞是弹性的。碰后 A 的速率是多少？',
    },
    bounce: {
      title: '重力与反弹',
      fall: '球被水平抛出，下落 {balls.0.center.y} m 后着地。取 $g = 9.81$ m/s²，它何时着地？',
      rebound:
        '现在它下落 {balls.0.center.y} m，恢复系数为 {restitution}。它离开地面时向上的速度是多少？',
      second:
        '现在它从 $x = 0.3$ m 处以 $v_x = 0.7$ m/s 抛出，下落 {balls.0.center.y} m，恢复系数为 {restitution}。第二次着地时 $x$ 是多少？',
    },
    race: {
      title: '实心球、圆盘与圆环',
      winner: '实心球（A）、圆盘（B）和圆环（C）从静止开始滚下相同的斜面。哪个最先到达终点？',
      speed:
        '在另一颗行星上，沿 $y$ 方向的重力加速度为 {gravity.y} m/s²。斜面满足 $\\sin\\theta = 0.28$，实心球的 $I = 0.4\\,mr^2$。1 s 后实心球的速率是多少？',
      distance:
        '现在重力加速度为 {gravity.y} m/s²。斜面满足 $\\sin\\theta = 0.28$，圆环的 $I = mr^2$。1.2 s 后圆环滚了多远？',
    },
    loop: {
      title: '竖直圆环',
      speed:
        '球从比水平段高 {balls.0.center.y} m 处由静止无摩擦滑下。取 $g = 9.81$ m/s²，它在水平段上的速率是多少？',
      energy:
        '现在球的质量为 {balls.0.mass} kg，从 {balls.0.center.y} m 高处出发。它在水平段上的动能是多少？',
      least: '球心沿半径为 $R$ 的圆运动。至少从多高处出发，球在最高点才不脱离轨道？',
    },
    gas: {
      title: '活塞下的气体',
      impulse:
        '观察气体中的一个粒子。它的质量为 {balls.0.mass} kg，以 {balls.0.velocity.x} m/s 与静止的活塞发生弹性正碰。它给活塞的冲量有多大？',
      piston:
        '现在活塞的速度为 {outlines.0.velocity.x} m/s，一个粒子以 {balls.0.velocity.x} m/s 与它弹性正碰。碰后粒子的速率是多少？',
      squeezed: '活塞向内推进，所有碰撞都是弹性的。粒子的平均速率怎样变化？',
    },
  },
  options: {
    way: { on: '继续向前', back: '向后弹回' },
    winner: { sphere: '实心球', disc: '圆盘', hoop: '圆环', tie: '同时到达' },
    least: { low: '$R$', level: '$2R$', enough: '$2.5R$', high: '$3R$' },
    squeezed: { slower: '减小', same: '不变', faster: '增大' },
  },
};
