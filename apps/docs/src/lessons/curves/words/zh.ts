import type { Words } from './en.ts';

export const words: Words = {
  polygon: {
    label: '从多边形中心射出的小球',
    task: '四个极小的球从中心出发，都撞在顶点旁边。如果是真正的圆，它们会原路返回。增加边数试试。',
    handle: '边数',
    sides: (sides) => `${sides} 条边`,
    looks: '与圆相差不到半个像素',
    bounces: '反弹的偏差小于 1°',
    status: (gap, error) => `墙与圆最多相差 ${gap} px，反弹的方向偏了 ${error}°。`,
  },
  joint: {
    label: '小球从一段圆弧滑到另一段上',
    task: '这是一个泥球，起初的速率是 60 px/s，一磕碰就会变慢。拖动紫色圆弧的圆心。',
    handle: '第二段圆弧的圆心',
    smooth: '消除接头处的折角',
    tight: '半径不超过 40 px，再做一次',
    status: (kink, speed) => `墙在接头处折了 ${kink}°，小球最后的速率是 ${speed} px/s。`,
  },
  foci: {
    label: '椭圆里的十二条路线',
    task: '十二个极小的球同时从圆圈出发，各走 250 px。拖动滑块，左右移动出发点。',
    handle: '小球的出发点',
    meet: '让它们在右边会合',
    again: '让它们在左边会合',
    status: (spread) => `最后，它们最远相距 ${spread} px。`,
  },
  fit: {
    label: '代替椭圆的一段段圆弧',
    task: '每过一个接头，颜色就换一次。把容差调小，看另一个焦点怎样变得清晰。',
    handle: '容差',
    tolerance: (size) => `容差：${size} px`,
    sharp: '让小球相距不到 1 px',
    many: '用上 100 段以上的圆弧',
    status: (arcs, spread) => `用了 ${arcs} 段圆弧，小球最后最远相距 ${spread} px。`,
  },
  exercises: {
    flat: (n) => ({
      question: `一个极小的球从正 ${n.sides} 边形的中心出发，方向偏离某条边的中点 ${n.aim}°。它反弹的方向与原路返回相差多少度？`,
      once: '这是入射角。小球还要从法线的另一侧，以同样的角度离开。',
      worst: '这是撞在顶点旁边的最坏情况。这个球撞得更靠近中点。',
      hint: '这条边的法向量，与从中点指向中心的方向相同。画出入射角和反射角。',
      explanation: `入射角是 ${n.aim}°，反射角也是 ${n.aim}°，所以一共偏了 2 × ${n.aim} = ${n.answer} 度。`,
    }),
    bend: (n) => ({
      question: `一条轨道先是半径为 ${n.wide} px 的圆弧，再光滑地接上一段半径为 ${n.tight} px、朝同一侧弯的圆弧。两个圆心相距多远？`,
      opposite: '那是 S 形弯道，两个圆心分别在轨道的两侧。这里它们在同一侧。',
      square: '接头处的两条半径并不垂直，它们在同一条直线上。',
      hint: '两个圆心都在接头处的法线上。它们各离接头多远？',
      explanation: `两个圆心与接头共线，又在接头的同一侧，所以相距 ${n.wide} − ${n.tight} = ${n.answer} px。`,
    }),
    focus: (n) => ({
      question: `椭圆形球桌长 ${n.length} px，两个焦点相距 ${n.apart} px。一个极小的球以 ${n.speed} px/s 从一个焦点出发，反弹一次。它多久能到达另一个焦点？`,
      straight: '这是在两个焦点之间走直线的时间。这个球要先撞墙。',
      half: '你用的是桌长的一半。两段路加起来，是整个桌长。',
      hint: '用不着知道方向。两段路加起来有多长？',
      explanation: `不管朝哪个方向出发，两段路加起来都等于桌长，所以用时 ${n.length} / ${n.speed} = ${n.answer} s。`,
    }),
  },
};
