import { vec } from '@carom/core';
import { Circle, Figure, Label, Point, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { onPaper, ORIGIN, pair, sceneOfMove } from '../../parts/graph-paper.ts';
import { useWords } from '../../parts/language.ts';
import { NamedHandle } from '../../parts/NamedHandle.tsx';
import { shown } from '../../parts/numbers.ts';
import { Task } from '../../parts/Task.tsx';
import { useVisits } from '../../parts/use-visits.ts';
import { CLOSE_UP } from './scenes.ts';

const START = { x: 2, y: -1 };

const WORDS = {
  en: {
    label: 'A move divided by its length',
    task: 'The purple arrow u is the move v divided by its own length. What does it keep, and what does it forget?',
    same: 'Change v, but not u',
    vanish: 'Make u vanish',
    status: (sum: string) => `${sum}, which is 1 long.`,
    zero: 'The move (0, 0) has no length to divide by, and points nowhere.',
  },
  zh: {
    label: '位移除以自己的长度',
    task: '紫色箭头 u 是位移 v 除以它自己的长度。它保留了什么，又丢掉了什么？',
    same: '改变 v，但 u 不变',
    vanish: '让 u 消失',
    status: (sum: string) => `${sum}，长度为 1。`,
    zero: '位移 (0, 0) 的长度是 0，不能作除数，它也没有确定的方向。',
  },
};

/** Dividing by the length leaves the direction alone. */
export function Unit(): ReactElement {
  const words = useWords(WORDS);
  const { at, visited, go, reset } = useVisits(START);
  const unit = vec.unit(at);
  const isZero = vec.length(at) === 0;
  const alike = visited.filter((old) => vec.distance(vec.unit(old), unit) < 1e-9);
  const sum = `${pair(at)} ÷ ${shown(vec.length(at), 2)} = ${pair(unit)}`;
  return (
    <Task
      text={words.task}
      goals={[
        [words.same, alike.length > 1],
        [words.vanish, isZero],
      ]}
      onReset={reset}
      scene={sceneOfMove(CLOSE_UP, at)}
    >
      <Figure
        view={CLOSE_UP}
        grid={1}
        label={words.label}
        status={isZero ? words.zero : words.status(sum)}
      >
        <Circle
          center={ORIGIN}
          radius={1}
          color="purple"
          dash="dashed"
          strokeWidth={1}
          fillOpacity={0.05}
        />
        {!isZero && (
          <>
            <Vector from={ORIGIN} to={at} />
            <Vector from={ORIGIN} to={unit} color="purple" strokeWidth={3.5} />
            <Label at={vec.lerp(unit, at, 0.6)} toward={vec.leftNormal(at)} text="v" />
            <Label
              at={vec.scale(unit, 0.45)}
              toward={vec.scale(vec.leftNormal(at), -1)}
              text="u"
              color="purple"
            />
          </>
        )}
        <Point at={ORIGIN} color="start" />
        <NamedHandle
          of="move"
          origin={ORIGIN}
          value={at}
          onChange={go}
          constrain={onPaper(CLOSE_UP)}
          step={1}
        />
      </Figure>
    </Task>
  );
}
