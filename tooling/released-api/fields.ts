// Each released interface, with its required fields and its own optional ones.
import type * as core from '@carom/core';
import type * as kit from '@carom/react';

/** Whether the type still has these fields, and requires exactly those that it required. */
type Keeps<Type, Needed extends keyof Type, Optional extends keyof Type = never> = [
  RequiredKeys<Type>,
  Needed,
  Optional & RequiredKeys<Type>,
] extends [Needed, RequiredKeys<Type>, never]
  ? true
  : false;
type RequiredKeys<Type> = {
  [Key in keyof Type]-?: object extends Pick<Type, Key> ? never : Key;
}[keyof Type];
type AllTrue<Checks extends readonly true[]> = Checks;

export type Core = AllTrue<
  [
    Keeps<core.Advance, 'status' | 'elapsed', 'ball'>,
    Keeps<core.AdvanceOptions, never, 'maxEvents'>,
    Keeps<core.ArcGeometry, 'start' | 'end' | 'middle' | 'spanDeg' | 'isRing'>,
    Keeps<core.ArcShape, 'kind' | 'center' | 'radius' | 'startDeg' | 'endDeg'>,
    Keeps<core.Ball, 'center' | 'radius'>,
    Keeps<core.CircleShape, 'kind' | 'center' | 'radius'>,
    Keeps<core.Contact, 'index' | 'feature' | 'point' | 'normal' | 'depth'>,
    Keeps<core.Explanation, 'hit' | 'steps' | 'candidates'>,
    Keeps<core.Hit, 't' | 'center' | 'contacts'>,
    Keeps<core.Impact, 'time' | 'ball' | 'other' | 'point' | 'normal' | 'impulse'>,
    Keeps<core.Leg, 'from' | 'to' | 'fromT' | 'toT', 'around'>,
    Keeps<core.PairHit, 't' | 'centerA' | 'centerB' | 'point' | 'normal'>,
    Keeps<core.Place, 't' | 'center' | 'point' | 'normal'>,
    Keeps<core.PreparedObstacles, 'kind' | 'shapes'>,
    Keeps<core.Rect, 'x' | 'y' | 'width' | 'height'>,
    Keeps<
      core.Scene,
      'version' | 'balls' | 'obstacles',
      'title' | 'view' | 'gravity' | 'restitution'
    >,
    Keeps<core.SceneBall, 'velocity' | 'center' | 'radius', 'mass'>,
    Keeps<core.SceneLimits, 'balls' | 'obstacles' | 'titleLength' | 'textLength' | 'nesting'>,
    Keeps<core.SegmentShape, 'kind' | 'start' | 'end'>,
    Keeps<
      core.StepValues,
      | 'move'
      | 'chord'
      | 'center'
      | 'project'
      | 'offset'
      | 'compare'
      | 'triangle'
      | 'range'
      | 'span'
      | 'tip'
      | 'wall'
      | 'extent'
      | 'result'
    >,
    Keeps<core.TextPosition, 'line' | 'column'>,
    Keeps<core.Trace, 'hits' | 'center' | 'remaining' | 'motion' | 'legs'>,
    Keeps<core.TraceOptions, never, 'restitution' | 'maxHits'>,
    Keeps<core.Vec, 'x' | 'y'>,
    Keeps<core.WorldOptions, never, 'onImpact'>,
  ]
>;

export type Kit = AllTrue<
  [
    Keeps<kit.ArcProps, 'startDeg' | 'endDeg' | 'center' | 'radius'>,
    Keeps<kit.BallProps, 'center' | 'radius', 'variant'>,
    Keeps<kit.BouncePathProps, 'trace', 'radius' | 'afterHit'>,
    Keeps<kit.ButtonProps, 'onClick' | 'children', 'label' | 'disabled'>,
    Keeps<kit.CandidatesProps, 'candidates' | 'obstacles' | 'radius', 'labels' | 'words'>,
    Keeps<kit.CircleProps, 'center' | 'radius'>,
    Keeps<kit.ConstructionProps, 'steps', 'filter' | 'labels' | 'words'>,
    Keeps<kit.ContactProps, 'hit', 'radius' | 'normals'>,
    Keeps<
      kit.DragExerciseProps<number>,
      'kind' | 'defaultValue' | 'answer' | 'judge' | 'figure' | 'question'
    >,
    Keeps<kit.DragExerciseState<number>, 'value' | 'onChange' | 'revealed'>,
    Keeps<kit.ExerciseBaseProps, 'question', 'id' | 'title' | 'explanation' | 'onJudge'>,
    Keeps<kit.ExerciseChoice, 'value' | 'label', 'hint'>,
    Keeps<kit.ExerciseMistake, 'value' | 'hint'>,
    Keeps<kit.FigureProps, never, 'header' | 'status' | 'hideStatus' | 'error'>,
    Keeps<
      kit.FrameProps,
      never,
      | 'title'
      | 'label'
      | 'theme'
      | 'panZoom'
      | 'onViewChange'
      | 'children'
      | 'footer'
      | 'className'
      | 'style'
    >,
    Keeps<
      kit.HandleBaseProps,
      'label',
      'name' | 'color' | 'shape' | 'locked' | 'step' | 'quiet' | 'onFocus'
    >,
    Keeps<
      kit.HandleProps,
      'value' | 'onChange' | 'label',
      'onCommit' | 'origin' | 'constrain' | 'grabRadius'
    >,
    Keeps<kit.LabelProps, 'at' | 'text', 'toward' | 'words'>,
    Keeps<kit.LabelledStyle, never, 'label'>,
    Keeps<kit.LocaleProps, never, 'locale' | 'messages'>,
    Keeps<kit.LockProps, never, 'locked' | 'unlocked'>,
    Keeps<
      kit.MarkStyle,
      never,
      'color' | 'strokeWidth' | 'dash' | 'fillOpacity' | 'opacity' | 'term'
    >,
    Keeps<kit.NaiveOptions, never, 'frameRate'>,
    Keeps<
      kit.NumberExerciseProps,
      'kind' | 'answer' | 'question',
      'tolerance' | 'label' | 'unit' | 'mistakes' | 'hint' | 'figure'
    >,
    Keeps<
      kit.NumberHandleProps,
      'value' | 'onChange' | 'label',
      'onCommit' | 'min' | 'max' | 'constrain'
    >,
    Keeps<
      kit.Palette,
      | 'font'
      | 'mathFont'
      | 'paper'
      | 'ink'
      | 'muted'
      | 'grid'
      | 'start'
      | 'end'
      | 'obstacle'
      | 'purple'
      | 'gold'
      | 'teal'
    >,
    Keeps<
      kit.PlaybackProps,
      never,
      | 'playing'
      | 'autoPlay'
      | 'onPlayingChange'
      | 'speed'
      | 'defaultSpeed'
      | 'onSpeedChange'
      | 'naive'
      | 'defaultNaive'
      | 'onNaiveChange'
      | 'frameRate'
      | 'defaultFrameRate'
      | 'onFrameRateChange'
      | 'trailSeconds'
      | 'onImpact'
    >,
    Keeps<kit.PredictExerciseProps, 'kind' | 'choices' | 'answer' | 'question', 'figure'>,
    Keeps<kit.Progress, 'solved' | 'add' | 'forget'>,
    Keeps<kit.SceneHandlesProps, 'state', 'constrain' | 'snap' | 'adjust'>,
    Keeps<kit.SceneProps, never, 'value' | 'defaultValue' | 'onValueChange' | 'onValueCommit'>,
    Keeps<kit.SceneState, 'scene' | 'error' | 'change' | 'commit'>,
    Keeps<kit.ScrubberProps, 'value' | 'onChange', 'hitAt'>,
    Keeps<kit.SegmentProps, 'start' | 'end'>,
    Keeps<kit.SimulationProps, never, 'show' | 'controls' | 'plots'>,
    Keeps<kit.StepProps, never, 'step' | 'defaultStep' | 'onStepChange'>,
    Keeps<kit.StepperProps, 'steps' | 'obstacles' | 'step', 'onStepChange' | 'explanation'>,
    Keeps<kit.SvgOptions, never, 'width' | 'title' | 'theme' | 'palette'>,
    Keeps<kit.SweepFigureProps, never, 'show' | 'controls'>,
    Keeps<kit.SweepMarksProps, 'scene', 'show' | 'step' | 't' | 'words'>,
    Keeps<kit.SweepState, 'step' | 'setStep' | 'error' | 'hit' | 'steps' | 'candidates'>,
    Keeps<kit.ToggleProps, 'label' | 'checked' | 'onChange'>,
    Keeps<kit.Totals, 'time' | 'kinetic' | 'energy' | 'momentumX' | 'momentumY'>,
    Keeps<kit.TrailPoint, 'time' | 'x' | 'y'>,
    Keeps<kit.View, 'scale' | 'yUp' | 'visible' | 'toScreen' | 'toScene' | 'width' | 'height'>,
    Keeps<kit.ViewProps, never, 'view' | 'aspectRatio' | 'yUp' | 'grid' | 'axes'>,
    Keeps<kit.Words, 'locale' | 'messages' | 'say' | 'number'>,
    Keeps<kit.WorldControlsProps, 'world', 'only' | 'buttons' | 'children'>,
    Keeps<
      kit.WorldFrame,
      'world' | 'position' | 'reached' | 'escaped' | 'trails' | 'impacts' | 'history' | 'totals'
    >,
    Keeps<kit.WorldHandlesProps, 'onChange' | 'world', 'onCommit' | 'picked'>,
    Keeps<
      kit.WorldMarksProps,
      'world',
      'trails' | 'velocities' | 'normals' | 'colors' | 'arrowSeconds'
    >,
    Keeps<kit.WorldPlotProps, 'world' | 'of'>,
    Keeps<
      kit.WorldState,
      | 'start'
      | 'still'
      | 'error'
      | 'playing'
      | 'speed'
      | 'naive'
      | 'frameRate'
      | 'slow'
      | 'jammed'
      | 'stepped'
      | 'setPlaying'
      | 'setSpeed'
      | 'setNaive'
      | 'setFrameRate'
      | 'step'
      | 'seek'
      | 'read'
      | 'subscribe'
      | 'watch'
    >,
  ]
>;
