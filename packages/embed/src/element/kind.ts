import type { Scene } from '@carom/core';
import type { FrameProps, SceneProps } from '@carom/react';
import type { ReactElement } from 'react';
import type { AttributeTable } from '../attributes/table.ts';

/** Tells the page what the reader has set, as the attributes that would set the same. */
export type Report = (attributes: Readonly<Record<string, string>>) => void;

/** What tells one element from another. */
export interface FigureKind<Props extends FrameProps> {
  /** The scene it shows when given none. */
  readonly opening: Scene;
  readonly attributes: AttributeTable<Props>;
  readonly render: (
    props: Partial<Props> & FrameProps & SceneProps,
    report: Report,
  ) => ReactElement;
}
