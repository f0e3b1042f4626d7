import { useWords } from '../../parts/language.ts';
import { en, type Text } from './en.ts';
import { zh } from './zh.ts';

export function useText(): Text {
  return useWords({ en, zh });
}
