import type { Words } from './en.ts';

export const words: Words = {
  fillers: ['什么是|是什么|为什么|怎么样?|怎样|如何|[的和与吗呢]'],
  keywords: {
    'lessons/vectors': '向量，矢量，模长，单位向量，归一化，垂直，位移，勾股定理',
    'lessons/dot-product': '向量点乘，点积，内积，数量积，标量积，投影，分量，叉乘，叉积',
    'lessons/overlap': '离散碰撞检测，两圆相交，穿透深度，最小平移向量，包围盒',
    'lessons/tunnelling': '穿透，穿模，穿墙，隧穿，隧道效应，帧率，时间步长，子步',
    'lessons/fast-balls':
      '连续碰撞检测，碰撞时间，碰撞时刻，扫掠，扫描，射线检测，直线与圆相交，闵可夫斯基和',
    'lessons/two-moving-balls': '相对速度，相对运动，参考系，参照物',
    'lessons/walls': '线段，圆与线段，法线，法向量，胶囊体，点到直线的距离，墙角，端点',
    'lessons/arcs': '圆弧，弦，扇形，角度范围，圆心角',
    'lessons/ball-against-arc': '圆与圆弧碰撞，凹面，凸面，弧形墙',
    'lessons/bouncing': '恢复系数，弹性系数，碰撞响应，反射，弹性碰撞，非弹性碰撞，动量守恒，冲量',
    'lessons/many-balls': '事件驱动，优先队列，粗检测，宽相位，空间哈希，均匀网格，非弹性坍缩',
    'lessons/floating-point': '浮点数，浮点误差，舍入误差，精度，容差，灾难性抵消，数值稳定性',
    'manual/world': '物理引擎，重力，摩擦',
    'manual/embedding': '嵌入网页，课程平台',
    'write-your-own': '评测，判题，编程练习',
    bugs: '调试，常见错误，踩坑，卡住，卡墙',
    teachers: '课堂，教案，教学，老师',
    playground: '场景编辑器，沙盒',
  },
};
