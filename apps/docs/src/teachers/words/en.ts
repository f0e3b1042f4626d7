export type Words = typeof words;

export const words = { show: 'Show', edit: 'Edit and export' };
