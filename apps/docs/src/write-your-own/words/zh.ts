import { SECONDS_PER_CALL } from '../sandbox/run.ts';
import type { Words } from './en.ts';

export const words: Words = {
  families: {
    headOn: [
      '正面相撞',
      '两个圆心的距离等于半径之和时，两者相碰。在此之前小球走了多远？再除以 v 的长度。',
    ],
    offCentre: ['偏心相撞', '把 𝒅 投影到 𝒗 上，求出最近点和那里的间距 𝒉，再后退 √(reach² − 𝒉²)。'],
    wide: ['从旁经过', '间距 𝒉 大于半径之和，就碰不到。开平方之前先做这个判断。'],
    short: ['还没走到', '位移所在的直线穿过了圆，可这一帧先结束了。大于 1 的 t 属于后面的帧。'],
    behind: [
      '在小球身后',
      '直线向两头延伸，小球却只朝一头走。看 𝒅 · 𝒗 的正负，就知道圆在前还是在后。',
    ],
    point: ['半径为 0', '点就是半径为 0 的圆，半径之和就是小球的半径。后两关都要用到这一点。'],
    frameEdge: [
      't = 0 与 t = 1',
      '位移的两端都算数。找找有没有该写 <= 却写了 < 的地方，或者 if (t) 把 0 当成了“没撞上”。',
    ],
    graze: ['擦边', '间距恰好等于半径之和时，小球擦身而过，不受任何推力，不算撞上。'],
    sinking: [
      '已重叠，往里走',
      '初次接触发生在过去，所以公式算出负的 t。但小球还在越陷越深，应当返回 0。',
    ],
    leaving: ['已重叠，往外走', '正在离开的小球必须放行，否则会被粘住。先判断它的方向。'],
    greedyEnd: [
      '已重叠，贴墙滑',
      '小球陷在墙里，但没有越陷越深。前方的端点不该报告碰撞：只有球心与端点齐平或已在端点之外时，端点才算数。',
    ],
    still: ['原地不动', 'v 的长度是 0，除以它会得到 NaN。不动的小球什么也撞不上，即使已经重叠。'],
    far: [
      '远道而来',
      '小球从几十亿个单位之外出发。两个巨大的平方相减会丢掉答案：请用 𝒑₂ 或叉积求 𝒉，不要用 |𝒅|² − along²。',
    ],
    side: [
      '墙的一面',
      '沿法线量出球心到墙所在直线的高度，再看 v 让它缩短多少。高度等于半径时相碰。',
    ],
    otherSide: ['墙的另一面', '墙有两面。算出的高度为负时，把法线反过来。'],
    outOfReach: ['够不着', '接触位置在小球身后，或在位移的终点之外。只保留 0 到 1 之间的 t。'],
    pastTheEnd: [
      '从墙头绕过',
      '小球越过了墙所在的直线，可那里没有墙。把接触位置投影到线段上，看它是否落在两端之间。',
    ],
    ends: [
      '端点',
      '每个端点都是半径为 0 的圆，交给你的 sweepCircle 即可。在所有有效的候选里，返回最早的一个。',
    ],
    parallel: [
      '平行',
      '高度始终不变，所以撞不到侧面，不要除以这个 0。端点仍可能被撞上，但擦边不算。',
    ],
    noLength: ['长度为 0', '两端重合的线段没有法线，它只是一个点。'],
    outside: [
      '外侧',
      '从外面看，圆弧就是半径为 R 的圆。先对这个圆做扫掠，再检查接触点的角度是否在弧上。',
    ],
    inside: [
      '内侧',
      '球心被限制在半径为 R − r 的圆里。还是那个直角三角形，只是要从最近点前进，而不是后退。',
    ],
    gap: ['穿过缺口', '小球碰到的是圆上没有弧的那一段。求出那一刻圆心指向小球的角度，再做判断。'],
    mouth: ['从开口进入', '小球从缺口进来，撞上对面的内侧。即使小球从外面出发，也要检测内侧。'],
    wrap: [
      '跨过 0°',
      '从 315° 到 45° 的弧会经过 0°。把所有角度都从 startDeg 量起，再对 360 取模。注意 JavaScript 的 % 会保留负号。',
    ],
    ring: [
      '圆环',
      'endDeg − startDeg 等于 360 时，任何角度都在弧上。取模后这个跨度看起来是 0，它的弦也没有方向。',
    ],
    bigBall: ['球比弧大', 'R − r 为负，小球碰不到内侧。平方会抹掉负号，所以要先判断。'],
    tangent: [
      '沿切线出发',
      '在圆弧内侧，间距等于 R − r 不是擦边：墙会弯过来挡住去路，应当算作撞上。',
    ],
  },
  mistakes: {
    missed: () => '你的代码返回了 null，小球就这样穿了过去。',
    phantom: (t) => `你的代码返回了 ${t}，但这段位移并没有被挡住。`,
    early: (t) => `你的代码返回了 ${t}，小球停得太早。`,
    late: (t) => `你的代码返回了 ${t}，小球停得太晚。`,
    range: (t) => `你的代码返回了 ${t}，但撞上的时刻必须在 0 到 1 之间。`,
    nan: () => '你的代码返回了 NaN。常见原因是 0 / 0、对负数开平方，或者写错了字段名。',
    shape: (text) =>
      text === 'undefined'
        ? '你的代码返回了 undefined。每条分支都要 return 一个数或 null。'
        : `你的代码返回了 ${text}。撞上时应返回一个数，没撞上时返回 null。`,
    threw: (message) => `你的代码抛出了错误“${message}”。`,
    endless: () =>
      `你的代码在这个用例上运行了 ${SECONDS_PER_CALL} 秒仍无结果，已被中止。看看是不是有死循环。`,
  },
  problems: {
    syntax: (message) => `语法错误：${message}。这里只能写纯 JavaScript，不能带类型标注。`,
    module: () => '请去掉 import 和 export。vec 可以直接使用，你的函数会按名字找到。',
    threw: (message) => `还没开始测试，你的代码就抛出了错误“${message}”。`,
    missing: (name) => `找不到名为 ${name} 的函数，请检查拼写。`,
    endless: () =>
      `函数之外的代码运行了 ${SECONDS_PER_CALL} 秒仍未结束，已被中止。看看是不是有死循环。`,
    unavailable: (message) => `评测未能启动，这不是你代码的问题。请重试，或刷新页面。${message}`,
  },
  stages: { circle: '圆', segment: '线段', arc: '圆弧' },
  briefs: {
    circle: '让小球对一个实心圆做扫掠检测。不妨先直接检查一次，看看第一个用例要求什么。',
    segment: '线段是一堵没有厚度的墙，有两个面和两个端点。这里可以调用你写的 sweepCircle。',
    arc: '圆弧有外侧、内侧和两个端点，最早撞上的算数。这里可以调用你写的 sweepCircle。',
  },
  starters: {
    circle: `// ball、circle：{ center: { x, y }, radius }
// v：{ x, y }，这一帧的位移
// 返回 0 到 1 之间的 t；没撞上则返回 null。
function sweepCircle(ball, v, circle) {
  const d = vec.sub(circle.center, ball.center);
  const reach = circle.radius + ball.radius;

  return null;
}
`,
    segment: `// segment：{ start: { x, y }, end: { x, y } }
// 返回 0 到 1 之间的 t；没撞上则返回 null。
function sweepSegment(ball, v, segment) {
  const span = vec.sub(segment.end, segment.start);
  const normal = vec.unit(vec.leftNormal(span));

  return null;
}
`,
    arc: `// arc：{ center: { x, y }, radius, startDeg, endDeg }
// 在屏幕上沿顺时针方向，从 startDeg 画到 endDeg。
// 返回 0 到 1 之间的 t；没撞上则返回 null。
function sweepArc(ball, v, arc) {
  const outside = sweepCircle(ball, v, arc);

  return outside;
}
`,
  },
  circleFirst: '它还没有通过检查，请先完成第 1 关。',
  editor: (stage) => `你的代码：${stage}`,
  check: '检查代码',
  stop: '停止',
  running: '正在检查……',
  stale: '这次检查之后，代码又改过了。',
  circleChanged: '这一关通过之后，sweepCircle 又改动过，请重新检查。',
  notRun: '没有运行任何用例。',
  stopped: '已中止：有一个用例迟迟没有结果。',
  passed: '已通过',
  passedBefore: '这份代码通过了上一次检查。',
  allPass: (total) => `${total} 个用例全部通过。`,
  somePass: (passed, total) => `${total} 个用例，通过 ${passed} 个。`,
  next: (stage) => `下一关：${stage} →`,
  startAgain: '从头再来',
  bringBack: '找回我的代码',
  notKept: '浏览器不允许保存草稿。刷新或关闭标签页之前，请先把代码复制出来。',
  needsScript: '检查代码需要启用 JavaScript。',
  solution: '查看参考答案',
  goTo: (stage, line) => `${stage}，第 ${line} 行`,
  simplest: (family) => `最简单的失败用例：${family}`,
  verdict: (mistake, t) => `${mistake}求解器的答案是 ${t}。`,
  figure: '失败的用例和双方的答案',
  solver: '求解器',
  yours: '你的',
  noHit: (name) => `${name}：没撞上`,
  hint: '提示',
  logs: '你的代码在这个用例上输出了：',
};
