import { Button, Figure, useGame, useWordsFrom, WorldMarks } from '@carom/react';
import { useState, useSyncExternalStore, type ReactElement } from 'react';
import { Cabinet, type Keys } from '../shared/Cabinet.tsx';
import { write } from '../shared/paint.ts';
import { Painted } from '../shared/Painted.tsx';
import { Scoreboard } from '../shared/Scoreboard.tsx';
import { paintCourt, paintPlay } from './art.ts';
import { BREAKOUT, LEVELS, WIDTH } from './court.ts';
import { BreakoutRules, paddleX, steer } from './rules.ts';
import { WORDS } from './words/index.ts';

const KEY_SPEED = 120;

export function Breakout(): ReactElement {
  const { say } = useWordsFrom(WORDS);
  const [rules] = useState(() => new BreakoutRules());
  const state = useSyncExternalStore(rules.subscribe, rules.read, rules.read);
  const [present, setPresent] = useState(false);
  const { phase } = state;
  const paused = phase === 'playing' && !present;
  const { onImpact, onSensor, onJam } = rules;
  const game = useGame(BREAKOUT, {
    playing: !paused,
    onImpact,
    onSensor,
    onJam,
    trailSeconds: 0.15,
  });
  const { world } = game;

  // Of two arrows that are held, the later wins.
  const [held] = useState(() => new Set<number>());
  const arrow = (sense: number) => (down: boolean) => {
    held[down ? 'add' : 'delete'](sense);
    steer(world, paddleX(world) + WIDTH * ([...held].at(-1) ?? 0), KEY_SPEED);
  };
  const [left, right] = [arrow(-1), arrow(1)];
  const keys: Keys = {
    ArrowLeft: left,
    ArrowRight: right,
    Space: (down, { repeat }) => down && !repeat && rules.serve(world),
  };
  const attend = (now: boolean): void => {
    setPresent(now);
    if (!now) for (const hold of [left, right]) hold(false);
  };
  const again = (): void => {
    game.restart();
    rules.reset();
  };
  const banner = phase === 'won' ? say('youWin') : phase === 'over' ? say('gameOver') : '';

  return (
    <Cabinet name={say('name')} maxWidth="max(300px, 68vh)" keys={keys} onAttention={attend}>
      <Figure
        label={say('name')}
        view={BREAKOUT.view}
        error={game.error}
        status={say(paused ? 'paused' : phase, { score: `${state.score}` })}
        onPointerDown={({ x }) => steer(world, x)}
        onPointerMove={({ x }) => steer(world, x)}
        onPointerUp={(_, { type }) => type === 'pointerup' && rules.serve(world)}
        header={
          <Scoreboard
            entries={[
              [say('score'), state.score],
              [say('level'), `${state.level + 1} / ${LEVELS.length}`],
              [say('balls'), state.balls],
              [say('best'), state.best],
            ]}
          />
        }
        footer={
          <div data-leave>
            <Button onClick={again}>{say('again')}</Button>
          </div>
        }
      >
        <Painted paint={paintCourt} />
        <WorldMarks world={game} trails />
        <Painted
          paint={(pen) => {
            paintPlay(pen, rules, world);
            write(pen, banner, { x: WIDTH / 2, y: 72 }, 10, '#fff');
          }}
        />
      </Figure>
    </Cabinet>
  );
}
