export type Words = typeof words;

export const words = {
  failed: 'This figure could not be opened.',
  badMode: (mode: string) => `The mode must be sweep or simulation, but is ${mode}.`,
  noScript: 'The script carom.js did not load.',
};
