export const words: Readonly<Record<string, string>> = {
  '0 / 0 would be NaN': '0 / 0 会得到 NaN',
  'How much rounding the numbers of these two may already carry.':
    '两者的数值里可能已经带有多大的舍入误差。',
  'Is a ball at p, moving by v, getting nearer to c?': '位于 p、位移为 v 的小球，是在靠近 c 吗？',
  'Is there a wall where a ball centred at p3 touches the ring?':
    '球心在 p3 的小球碰到圆环的地方，有墙吗？',
  'Is this a hit at t = 0?': '这算是在 t = 0 撞上吗？',
  'Moves the balls on by `seconds`. Returns the time not yet used.':
    '把所有的球推进 `seconds` 秒，返回还没用完的时间。',
  'Start at p, and make the move v, t times over.': '从 p 出发，走位移 v 的 t 倍。',
  'The earliest contact, with t as a fraction of `seconds`.':
    '最早的一次接触，t 是它占 `seconds` 的比例。',
  'The first of the looks along the move v that finds an overlap.':
    '沿位移 v 检测 looks 次，第一次发现重叠的时刻。',
  'The fraction of the move v at which the ball hits the arc.':
    '小球撞上圆弧时，走完了位移 v 的几分之几。',
  'The fraction of the move v at which the ball hits the outside.':
    '小球撞上外侧时，走完了位移 v 的几分之几。',
  'The fraction of the move v at which the ball hits the peg.':
    '小球撞上圆桩时，走完了位移 v 的几分之几。',
  'The fraction of the move v at which the ball hits the wall.':
    '小球撞上墙时，走完了位移 v 的几分之几。',
  'The move that leads from b to a.': '从 b 到 a 的位移。',
  'The part of a that lies along b, and the rest.': 'a 沿 b 的分量，以及剩下的部分。',
  "The point of the arc's ring at an angle in degrees.":
    '圆弧所在的圆上，某个角（单位是度）对应的点。',
  'The quadratic formula. Right on paper, and wrong for a distant ball.':
    '求根公式。纸面上没错，小球一远就出错。',
  'The shortest way to free the ball, or null if it is free.':
    '把小球推出来的最短出路；没有重叠则返回 null。',
  'The velocities of two touching balls after they bounce.': '两个相切的球反弹之后的速度。',
  'The velocity after meeting a wall whose unit normal is n.':
    '撞墙之后的速度，n 是墙的单位法向量。',
  'When and where two balls meet, as A moves by vA and B by vB.':
    'A 的位移是 vA，B 的位移是 vB，求两球相撞的时刻和位置。',
  'With one centre on the other, any way out is as good.': '两个圆心重合时，往哪边推都一样。',
  'a later frame': '留给后面的帧',
  'a miss, or a graze': '错过，或者擦过',
  'a miss, or so it seems': '没撞上，至少看起来如此',
  'already leaving': '已经在离开了',
  'as B sees it': '在 B 看来',
  'clear, so sweep as usual': '没碰到，照常做扫掠检测',
  'face the ball': '让它朝向小球',
  'forward, not back': '前进，而不是后退',
  'it starts inside': '小球从圆环里面出发',
  late: '已经晚了',
  'moving away': '正在远离',
  'not moving': '没有动',
  'only going deeper counts': '只有往里走才算',
  'parallel, or leaving': '平行，或者正在离开',
  'past 1 is a later frame': '大于 1，就留给后面的帧',
  'the ring, as a peg': '把圆环当成圆桩',
  'true too when R − r is negative': 'R − r 为负时，这里同样成立',
  'vA, not w': '用 vA，而不是 w',
  '0 where the ball is level with the start, and 1 with the end.':
    '小球与起点齐平时为 0，与终点齐平时为 1。',
  'The walls that the ball is swept against.': '参与扫掠检测的墙。',
  'When the ball meets a circle from within.': '小球从里面碰到圆的时刻。',
  'Whether the arc has the part of its circle that lies towards p.':
    '圆上朝向 p 的那一点，是否属于圆弧。',
  'a ball': '一个小球',
  'its move': '它的位移',
  'hit.t is 0.5: they touch halfway through the move': 'hit.t 等于 0.5：走到一半时相碰',
};
