import { BALL_ARC_SCENE, BallArcScene, Exercise, LocaleProvider } from '@carom/react';
import type { ReactElement } from 'react';

export function InChinese(): ReactElement {
  return (
    <LocaleProvider locale="zh">
      <Exercise
        kind="predict"
        question="小球会先碰到圆弧的哪一侧？"
        choices={[
          { value: 'outer', label: '外侧' },
          { value: 'inner', label: '内侧', hint: '圆弧的开口背对着小球。' },
        ]}
        answer="outer"
        figure={({ revealed }) => (
          <BallArcScene
            value={BALL_ARC_SCENE}
            locked
            controls={false}
            show={{ contact: revealed, normal: revealed, candidates: false, status: revealed }}
          />
        )}
      />
    </LocaleProvider>
  );
}
