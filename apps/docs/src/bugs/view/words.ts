import type { ExhibitName } from '../exhibits/index.ts';

type Captions = Record<ExhibitName, readonly [title: string, task: string]>;

const EN_CAPTIONS: Captions = {
  sticking: ['Sticking', 'Aim the green ring. Some bounces get away and some do not. Which?'],
  jitter: ['Jitter', 'The ball should slide along the floor. Lift it, drop it, throw it.'],
  'ghost-bump': [
    'The ghost bump',
    'Move the ball a little along the floor, so that the dots fall elsewhere.',
  ],
  polygon: [
    'A polygon for an arc',
    'Turn the green ring slowly, and watch the direction of each bounce.',
  ],
  'between-frames': [
    'Between two frames',
    'The second frame ends just as the ball touches. Move the peg by one step.',
  ],
  'starts-inside': ['Starting inside', 'Pull the ball back until it is clear of the peg.'],
  'greedy-end': [
    'The greedy end',
    'The ball is sunk in the wall, and rising out of it. Aim it higher.',
  ],
  chord: ['The ring with no chord', 'Drag the blue handle to open the ring a little.'],
  'big-ball': [
    'Too big to fit',
    'The ball covers the small arc, and is leaving. Shrink it by the handle on its rim.',
  ],
  tangent: ['Along the tangent', 'The ball rests on the bottom of the bowl. Lift it by one step.'],
  'no-motion': ['Standing still', 'Pull the green ring out of the ball, and then put it back.'],
  'far-away': [
    'From far away',
    'Move the peg up and down. Then bring the ball closer with the slider.',
  ],
};

const ZH_CAPTIONS: Captions = {
  sticking: ['粘在墙上', '拖动绿色圆环来瞄准。有时弹得开，有时弹不开，区别在哪里？'],
  jitter: ['抖动', '小球本该贴着地面滑行。把它提起来、丢下去、抛出去试试。'],
  'ghost-bump': ['幽灵碰撞', '沿着地面稍稍挪动小球，让各帧的圆点落在别处。'],
  polygon: ['用多边形代替圆弧', '慢慢转动绿色圆环，留意两边反弹的方向。'],
  'between-frames': ['两帧之间', '第 2 帧结束时，小球恰好碰到圆桩。把圆桩挪动一格。'],
  'starts-inside': ['出发时已经重叠', '把小球往回拖，直到它离开圆桩。'],
  'greedy-end': ['端点抢答', '小球陷在墙里，正在往外升。把它瞄得更高一些。'],
  chord: ['圆环没有弦', '拖动蓝色控制点，给圆环开一个小口。'],
  'big-ball': ['装不下的球', '小球盖住了小圆弧，正要离开。拖动球边上的控制点，把它缩小。'],
  tangent: ['沿切线出发', '小球正贴着碗底。把它抬高一格。'],
  'no-motion': ['原地不动', '把绿色圆环从小球里拖出来，再放回去。'],
  'far-away': ['远道而来', '上下拖动圆桩，再用滑块把小球的起点拉近。'],
};

const en = {
  exhibits: EN_CAPTIONS,
  faulty: 'Faulty code',
  mended: 'Mended code',
  solver: 'Right answer',
  goal: 'Find a scene that hides the bug',
  range: 'Distance to the start:',
  wholeFunction: 'Whole function',
  changesOnly: 'Changes only',
  noHit: 'No hit.',
  notANumber: 'A hit at t = NaN. The ball is gone.',
  hit: (t: string) => `A hit at t = ${t}.`,
  hitAtX: (x: string) => `A hit, with the ball at x = ${x}.`,
  hitInFrame: (frame: number, t: string) => `A hit in frame ${frame}, at t = ${t}.`,
  endsAt: (x: string, y: string) => `The ball ends at (${x}, ${y}).`,
  same: 'They agree. A test on this scene would miss the bug.',
  differ: 'They disagree.',
  apart: (gap: string) => `They disagree, by as much as ${gap} units.`,
  otherCause: 'They disagree, but this scene needs more than the mend below.',
};

const zh: typeof en = {
  exhibits: ZH_CAPTIONS,
  faulty: '有错的代码',
  mended: '修好的代码',
  solver: '正确答案',
  goal: '找一个让错误藏起来的场景',
  range: '起点的距离：',
  wholeFunction: '完整函数',
  changesOnly: '只看改动',
  noHit: '没有撞上。',
  notANumber: '在 t = NaN 时撞上，小球不见了。',
  hit: (t) => `在 t = ${t} 时撞上。`,
  hitAtX: (x) => `撞上时球心位于 x = ${x}。`,
  hitInFrame: (frame, t) => `在第 ${frame} 帧的 t = ${t} 时撞上。`,
  endsAt: (x, y) => `小球最后位于 (${x}, ${y})。`,
  same: '两边一致。只测这个场景，就发现不了错误。',
  differ: '两边不一致。',
  apart: (gap) => `两边不一致，最多相差 ${gap} 个单位。`,
  otherCause: '两边不一致，但这个场景光靠下面的改动还修不好。',
};

export const WORDS = { en, zh };
