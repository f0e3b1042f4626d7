export type Words = typeof words;

export const words = {
  task: { try: 'Try it', show: 'Show me', reset: 'Reset', done: 'done' },
  playground: { text: 'Playground', title: 'Open this scene in the playground, in a new tab' },
};
