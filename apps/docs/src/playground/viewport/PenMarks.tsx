import { vec } from '@carom/core';
import { Handle, Line, Obstacle, Point } from '@carom/react';
import { Fragment, type ReactElement } from 'react';
import { penOutline } from '../drawing/pen.ts';
import { unitOf } from '../scene/placing.ts';
import { middleOf } from '../scene/rects.ts';
import { roundPoint } from '../scene/rounding.ts';
import { useEditor } from '../state/context.ts';
import { useText } from '../words.ts';
import { snappingOf, type InputRef } from './input.ts';
import { snapPoint } from './snap.ts';

/** What the pen has drawn, the side that its next point would add, and a handle to steer it by keys. */
export function PenMarks({ input }: { readonly input: InputRef }): ReactElement {
  const [editor, dispatch] = useEditor();
  const { pen, penTip, camera, scene } = editor;
  const tip = penTip ?? roundPoint(middleOf(camera), unitOf(camera));
  const drawn = penOutline(pen, false);
  const next = penOutline([...pen.slice(-1), { at: tip }], false);
  const text = useText();
  return (
    <>
      {next && <Obstacle shape={next} strokeWidth={1.5} dash="dashed" />}
      {drawn && <Obstacle shape={drawn} />}
      {pen.map(({ at, pull }, index) => (
        <Fragment key={index}>
          {typeof pull === 'object' && index === pen.length - 1 && (
            <Line points={[vec.sub(at, pull), vec.add(at, pull)]} color="muted" strokeWidth={1} />
          )}
          <Point at={at} symbol={index === 0 ? 'ring' : 'dot'} color="obstacle" />
        </Fragment>
      ))}
      <Handle
        name="pen"
        label={text.penTip}
        shape="ring"
        quiet
        value={tip}
        onFocus={() => dispatch({ type: 'set', penTip: tip })}
        onChange={(to) => {
          const how = snappingOf(input.current, editor);
          dispatch({ type: 'set', penTip: how ? snapPoint(tip, to, scene, [], how) : to });
        }}
      />
    </>
  );
}
