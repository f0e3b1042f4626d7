export type Words = typeof words;

export const words = {
  task: {
    try: 'Try it',
    show: 'Show me',
    reset: 'Reset',
    done: 'done',
    play: 'Play',
    pause: 'Pause',
  },
  practice: { another: 'Another one' },
  playground: { text: 'Playground', title: 'Open this scene in the playground, in a new tab' },
};
