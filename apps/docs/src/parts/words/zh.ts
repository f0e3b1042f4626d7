import type { Words } from './en.ts';

export const words: Words = {
  task: {
    try: '试一试',
    show: '看答案',
    reset: '重来',
    done: '已完成',
    play: '播放',
    pause: '暂停',
  },
  practice: { another: '换一题' },
  playground: { text: '实验场', title: '在新标签页里，用实验场打开这个场景' },
};
