import type { Words } from './en.ts';

export const words: Words = {
  language: { name: '简体中文', short: '中文' },
  description: '看得见、拖得动的精确碰撞检测',
  home: 'Carom 首页',
  site: '站点导航',
  theme: '切换浅色或深色模式',
  search: '搜索',
  menu: '菜单',
  contents: '全部页面',
  sections: {
    lessons: '课程',
    playground: '实验场',
    games: '游戏',
    bugs: '错误陈列馆',
    grader: '自己动手写',
    teachers: '教师指南',
    further: '学以致用',
    manual: '手册',
  },
  englishOnly: '本页手册只有英文版。',
  notFound: '没有找到这个页面。',
  goHome: '返回首页',
};
