// Written by `npm run languages`, from the files in this folder.
import { en } from './en.ts';
import { zh } from './zh.ts';

export const LANGUAGES = {
  en,
  zh,
};
