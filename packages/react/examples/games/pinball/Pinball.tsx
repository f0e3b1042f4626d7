import type { Vec } from '@carom/core';
import { Button, Controls, Figure, Toggle, useGame, useWordsFrom, WorldMarks } from '@carom/react';
import type { Game } from '@carom/react';
import { useState, useSyncExternalStore, type ReactElement } from 'react';
import { Cabinet, type Keys } from '../shared/Cabinet.tsx';
import { write } from '../shared/paint.ts';
import { Painted } from '../shared/Painted.tsx';
import { Scoreboard } from '../shared/Scoreboard.tsx';
import { paintBoard, paintPlay } from './art.ts';
import { PinballRules, type Control } from './rules.ts';
import { PINBALL, SELF_LAUNCHING } from './table.ts';
import { WORDS } from './words/index.ts';

export function Pinball(): ReactElement {
  const { say } = useWordsFrom(WORDS);
  const [rules] = useState(() => new PinballRules());
  const state = useSyncExternalStore(rules.subscribe, rules.read, rules.read);
  const [playing, setPlaying] = useState(false);
  const [naive, setNaive] = useState(false);
  const { onImpact, onSensor, onJam } = rules;
  const frameRate = naive ? 60 : undefined;
  const game: Game = useGame(naive ? SELF_LAUNCHING : PINBALL, {
    playing,
    frameRate,
    onImpact,
    onSensor,
    onJam,
    onFrame: naive ? (): void => rules.noteEscapes(world, game.read().escaped ?? []) : undefined,
    trailSeconds: 0.12,
  });
  const { world } = game;

  // Each finger holds the control that it came down on.
  const [fingers] = useState(() => new Map<number, Control>());
  const controlAt = ({ x }: Vec): Control => {
    const inLane = world.snapshot().balls.map(({ center }) => center.x > 46 && center.y > 80);
    if (inLane.every(Boolean) || (x > 42 && inLane.includes(true))) return 'plunger';
    return x < 25 ? 'left' : 'right';
  };
  const key = (control: Control) => (down: boolean) => rules.hold(world, control, down);
  const [left, right, plunger] = [key('left'), key('right'), key('plunger')];
  const keys: Keys = {
    ...{ ArrowLeft: left, KeyZ: left, ArrowRight: right, KeyM: right },
    ...{ Space: plunger, ArrowDown: plunger },
  };
  const attend = (present: boolean): void => {
    setPlaying(present);
    if (!present) for (const hold of [left, right, plunger]) hold(false);
  };
  const again = (): void => {
    game.restart();
    rules.reset(naive);
  };
  const news =
    naive && (state.news === 'ready' || state.news === 'saved') ? 'automatic' : state.news;
  const isWaiting = news === 'ready' || news === 'over';
  const { score, multiplier } = state;

  return (
    <Cabinet name={say('name')} maxWidth="max(290px, 42vh)" keys={keys} onAttention={attend}>
      <Figure
        label={say('name')}
        view={PINBALL.view}
        error={game.error}
        status={say(playing || isWaiting ? news : 'paused', { score: `${score}`, multiplier })}
        onPointerDown={(point, { pointerId }) => {
          const control = controlAt(point);
          fingers.set(pointerId, control);
          rules.hold(world, control, true);
        }}
        onPointerUp={(_, { pointerId }) => {
          const control = fingers.get(pointerId);
          if (control) rules.hold(world, control, false);
          fingers.delete(pointerId);
        }}
        // Two thumbs on the flippers are no pinch, until the player looks away.
        style={playing && state.news !== 'over' ? { touchAction: 'none' } : undefined}
        header={
          <Scoreboard
            entries={[
              [say('score'), score],
              [say('balls'), state.balls],
              naive ? [say('through'), state.escaped] : [say('best'), state.best],
            ]}
          />
        }
        footer={
          <div data-leave>
            <Controls>
              <Button onClick={again}>{say('again')}</Button>
              <Toggle
                label={say('naive')}
                checked={naive}
                onChange={(checked) => {
                  setNaive(checked);
                  rules.reset(checked);
                }}
              />
            </Controls>
          </div>
        }
      >
        <Painted paint={(pen) => paintBoard(pen, rules)} />
        <WorldMarks world={game} trails />
        <Painted
          paint={(pen) => {
            paintPlay(pen, rules, world);
            if (state.news === 'over') write(pen, say('gameOver'), { x: 23, y: 54 }, 4.5, '#fff');
          }}
        />
      </Figure>
    </Cabinet>
  );
}
