import { test } from 'vitest';
import { expectSound, NARROW_AND_DARK, PAGES, WIDE_AND_LIGHT } from './every-page.ts';

// The other way round from the English pages, so that each kind of page starts up on both screens.
test.each(PAGES.filter((path) => path.startsWith('zh/')))(
  '%s is sound on a dark screen 360 px wide, and then on a wide, light one',
  (path) => expectSound(path, NARROW_AND_DARK, WIDE_AND_LIGHT),
);
