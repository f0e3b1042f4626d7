import type { Words } from './en.ts';

export const words: Words = { show: '演示', edit: '编辑并导出' };
