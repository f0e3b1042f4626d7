'use client';

import { useMemo, useState, type ReactElement } from 'react';
import { Button } from '../controls/Button.tsx';
import { Toggle } from '../controls/Toggle.tsx';
import { frameOfScene } from '../drawing/framing.ts';
import { Figure } from '../figure/Figure.tsx';
import { attempt } from '../attempt.ts';
import { useParts } from '../hooks/use-parts.ts';
import { usePresenting } from '../hooks/use-presenting.ts';
import { useScene } from '../hooks/use-scene.ts';
import { describeError } from '../words/errors/describe-error.ts';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { SIMULATION_TEXTS } from '../words/simulation/index.ts';
import { BallPicker } from './controls/BallPicker.tsx';
import { CornerPlay } from './controls/CornerPlay.tsx';
import { RunPresenter } from './controls/RunPresenter.tsx';
import { SkipLink } from './controls/SkipLink.tsx';
import { WorldControls } from './controls/WorldControls.tsx';
import { describeWorld } from './describe.ts';
import { WorldHandles } from './handles/WorldHandles.tsx';
import { arrowSecondsFor } from './marks/arrow-scale.ts';
import { CROWD } from './marks/look.ts';
import { WorldMarks } from './marks/WorldMarks.tsx';
import { WorldPlot } from './plots/WorldPlot.tsx';
import {
  checkProps,
  PANELS,
  QUANTITIES,
  SWITCHES,
  TRANSPORT,
  type LabControl,
  type SimulationControl,
  type SimulationProps,
  type SimulationShow,
} from './props.ts';
import { PINBALL_SCENE } from './scenes/pinball.ts';
import { useEdits } from './use-edits.ts';
import { useLab } from './use-lab.tsx';
import { useWorld } from './use-world.ts';

/** A scene that runs: play it, step through its impacts, rewind it, and edit it while it is paused. */
export function Simulation(props: SimulationProps): ReactElement {
  const { controls = true, plots = QUANTITIES, colors, locked, unlocked } = props;
  const words = useWordsFrom(SIMULATION_TEXTS, props);
  const state = useScene(props, PINBALL_SCENE);
  const { scene } = state;
  const presenting = usePresenting(props);
  const { concealed } = presenting;
  const world = useWorld(scene, { ...props, autoPlay: props.autoPlay && !props.present });
  const edits = useEdits(state, world);
  const [show, setPart] = useParts<keyof SimulationShow>(props.show, props.onShowChange);
  const [picked, setPicked] = useState(0);
  // From the scene as it was given, so that an arrow keeps its scale while it is dragged.
  const suited = useMemo(() => arrowSecondsFor(edits.authored), [edits.authored]);
  const arrowSeconds = props.arrowSeconds ?? suited;
  const frame = frameOfScene(scene, props);
  const lab = useLab(world, {
    ...{ ...props, show, arrowSeconds, concealed },
    frame: { ...frame, aspectRatio: props.aspectRatio },
    onPartChange: setPart,
    onSceneChange: edits.change,
    onSceneCommit: edits.commit,
  });

  const error = state.error ?? world.error ?? attempt(() => checkProps(props)).error;
  const offers = (control: SimulationControl | LabControl): boolean =>
    !error && (typeof controls === 'boolean' ? controls : controls.includes(control));
  const free = locked !== true || Boolean(unlocked?.length);
  // A parent that owns `playing` has its own button, and one that offers only steps wants no other.
  const stranded =
    !error &&
    props.playing === undefined &&
    !offers('play') &&
    (props.autoPlay || !(offers('step') || offers('timeline')));
  const title = props.title ?? scene.title;

  const buttons = PANELS.filter(offers).map(lab.button);
  if (offers('restore') && edits.touched)
    buttons.push(
      <Button key="restore" onClick={edits.restore} disabled={!edits.edited}>
        {words.say('world.restore')}
      </Button>,
    );

  const footer = !error && (
    <>
      <WorldControls
        world={world}
        only={TRANSPORT.filter(offers)}
        buttons={buttons.length > 0 && buttons}
      >
        {SWITCHES.filter(offers).map((part) => (
          <Toggle
            key={part}
            label={words.say(`world.${part}`)}
            checked={show[part] ?? false}
            onChange={(checked) => setPart(part, checked)}
          />
        ))}
        {offers('normals') && Boolean(scene.outlines?.length) && (
          <Toggle
            label={words.say('world.pieces')}
            checked={show.pieces ?? false}
            onChange={(checked) => setPart('pieces', checked)}
          />
        )}
        {free && scene.balls.length > CROWD && (
          <BallPicker count={scene.balls.length} onPick={setPicked} />
        )}
      </WorldControls>
      {lab.panels}
      {show.plots && !concealed && (
        <div className="carom-plots">
          {plots.map((of) => (
            <WorldPlot key={of} world={world} of={of} />
          ))}
        </div>
      )}
    </>
  );

  return (
    <Figure
      {...props}
      {...frame}
      label={props.label ?? title ?? words.say('world.name')}
      error={error}
      errorText={error ? describeError(error, words, props.value ?? props.defaultValue) : undefined}
      status={
        error
          ? ''
          : describeWorld(world, { words, inviting: locked === undefined && offers('play') })
      }
      hideStatus={show.status === false}
      header={stranded ? <CornerPlay world={world} /> : free && offers('play') && <SkipLink />}
      footer={
        <>
          {footer}
          {props.footer}
          {(presenting.isOn || offers('present')) && (
            <RunPresenter world={world} state={presenting} aside={lab.panels !== null} />
          )}
        </>
      }
    >
      {!lab.replacesWorld && (
        <WorldMarks
          {...{ world, colors, arrowSeconds }}
          trails={show.trails}
          velocities={show.velocities}
          normals={show.normals}
          pieces={show.pieces}
        />
      )}
      {!lab.replacesWorld && (
        <WorldHandles
          {...{ world, colors, arrowSeconds, locked, unlocked }}
          picked={picked < scene.balls.length ? picked : 0}
          onChange={edits.change}
          onCommit={edits.commit}
        />
      )}
      {lab.marks}
      {props.children}
    </Figure>
  );
}
