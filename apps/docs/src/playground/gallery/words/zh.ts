import type { Words } from './en.ts';

export const words: Words = {
  gallery: '示例库',
  galleryHint: '选一个场景作为起点。想回到原来的场景，撤销即可。',
  starters: {
    blank: '空白场景',
    pegs: '高速小球与圆桩',
    arc: '小球与圆弧',
    bowl: '碗里的反弹',
    corner: '撞进墙角',
    thinWall: '穿过薄墙',
    cradle: '牛顿摆',
    pool: '台球开球',
    galton: '高尔顿板',
    stadium: '体育场台球的混沌',
    gas: '气体',
    pi: '用碰撞算 π',
    pinball: '弹珠台',
    halfPipe: 'U 形池',
    rings: '旋转圆环',
  },
};
