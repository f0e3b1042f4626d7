import { Tag as StockTag } from '@rspress/core/theme-original';
import type { ComponentProps, ReactElement } from 'react';
import { OUTLINE } from '../src/course/outline.ts';
import { Pips } from '../src/course/Pips.tsx';

/** In the sidebar, a lesson is tagged with its own name. That tag shows the reader's progress. */
export function Tag(props: ComponentProps<typeof StockTag>): ReactElement {
  const lesson = OUTLINE.find(({ name }) => name === props.tag);
  return lesson ? <Pips lesson={lesson} /> : <StockTag {...props} />;
}
