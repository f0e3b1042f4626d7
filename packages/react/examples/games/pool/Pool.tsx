import { vec } from '@carom/core';
import { Button, Controls, Figure, Handle, Toggle, useGame, useWordsFrom } from '@carom/react';
import { WorldMarks } from '@carom/react';
import {
  useMemo,
  useState,
  useSyncExternalStore,
  type CSSProperties,
  type ReactElement,
} from 'react';
import { Group } from 'react-konva';
import { Cabinet } from '../shared/Cabinet.tsx';
import { paintFlashes } from '../shared/paint.ts';
import { Painted } from '../shared/Painted.tsx';
import { Scoreboard } from '../shared/Scoreboard.tsx';
import { FURNITURE, Guide, paintBalls, paintCue } from './art.tsx';
import { PoolRules } from './rules.ts';
import { forecast, type Forecast } from './shot.ts';
import { ShotSliders } from './ShotSliders.tsx';
import { POOL } from './table.ts';
import { BREAK, useAim } from './use-aim.ts';
import { useUpright } from './use-upright.ts';
import { WORDS } from './words/index.ts';

/** On a phone the picture is turned, and the world is not: a game goes on when the phone is turned. */
const UPRIGHT = {
  view: { x: -0.635, y: -1.13, width: 1.27, height: 2.26 },
  style: { '--carom-max-height': 'max(400px, 100svh - 270px)' } as CSSProperties,
};

export function Pool(): ReactElement {
  const { say } = useWordsFrom(WORDS);
  const [rules] = useState(() => new PoolRules());
  const state = useSyncExternalStore(rules.subscribe, rules.read, rules.read);
  const game = useGame(POOL, { onSensor: rules.onSensor, onRest: rules.onRest });
  const { world } = game;
  const [full, setFull] = useState(true);
  const upright = useUpright();
  const turnDeg = upright ? -90 : 0;

  const cue = state.phase === 'aiming' ? world.ball('cue').center : null;
  const { shot, adjust, shoot, pointer, keys } = useAim(cue, turnDeg, (played) =>
    rules.shoot(world, played),
  );
  // The rules give a new state whenever they move a ball.
  const coming = useMemo(
    () => (state.phase === 'aiming' ? forecast(world, shot) : null),
    [state, world, shot],
  );
  const again = (): void => {
    game.restart();
    rules.reset();
    adjust(BREAK);
  };
  const foretell = ({ potted, first }: Forecast): string => {
    if (full && potted.includes('cue')) return say('willScratch');
    if (full && potted.length > 0) return say('willPot', { balls: potted.join(', ') });
    return first ? say('willHit', { ball: first.id }) : say('willMiss');
  };
  const news = say(state.phase === 'rolling' ? 'rolling' : state.news, { shots: state.shots });
  const status = coming ? say('both', { news, coming: foretell(coming) }) : news;
  const nudge = (by: number) => () => adjust({ aimDeg: shot.aimDeg + by });
  const table = (
    <>
      {FURNITURE}
      {coming && <Guide of={coming} full={full} />}
      <WorldMarks world={game} />
      <Painted
        paint={(pen) => {
          paintFlashes(pen, rules.flashes, world.time, 0.05);
          paintBalls(pen, world, turnDeg);
          if (cue) paintCue(pen, cue, shot);
        }}
      />
    </>
  );

  return (
    <Cabinet name={say('name')} maxWidth="900px" keys={keys}>
      <Figure
        label={say('name')}
        {...(upright ? UPRIGHT : { view: POOL.view })}
        error={game.error}
        status={status}
        hideStatus
        {...pointer}
        header={
          <Scoreboard
            entries={[
              [say('shots'), state.shots],
              [say('left'), 15 - state.potted.length],
              [say('best'), state.best ?? '–'],
            ]}
          />
        }
        footer={
          <>
            <ShotSliders shot={shot} onChange={adjust} />
            <Controls>
              <Button label={say('anticlockwise')} onClick={nudge(-0.1)}>
                ↺
              </Button>
              <Button disabled={!cue} onClick={() => shoot(shot)}>
                <b>{say('shoot')}</b>
              </Button>
              <Button label={say('clockwise')} onClick={nudge(0.1)}>
                ↻
              </Button>
              <span data-leave>
                <Button onClick={again}>{say('again')}</Button>
              </span>
              <Toggle label={say('guide')} checked={full} onChange={setFull} />
            </Controls>
            {/* Last, so that a longer sentence does not move a slider from under a finger. */}
            <div aria-hidden>{status}</div>
          </>
        }
      >
        {upright ? <Group rotation={turnDeg}>{table}</Group> : table}
        {cue && state.inHand && (
          <Handle
            label={say('cue')}
            name="cue"
            value={vec.rotate(cue, turnDeg)}
            onChange={(point) => rules.place(world, vec.rotate(point, -turnDeg))}
            color="#fff"
            shape="ring"
            step={0.01}
            unit="m"
          />
        )}
      </Figure>
    </Cabinet>
  );
}
