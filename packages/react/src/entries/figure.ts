// @carom/react/figure: all that a figure is composed of.

// The figure
export { frameOfScene, type ViewProps } from '../drawing/framing.ts';
export type { View } from '../drawing/view.ts';
export { CanvasOnly } from '../picture/CanvasOnly.tsx';
export { useHighlight, usePalette, useView, type Highlight } from '../picture/context.ts';
export { Figure } from '../figure/Figure.tsx';
export type {
  FigureProps,
  FrameProps,
  PointerProps,
  ScenePointerHandler,
} from '../figure/props.ts';
export type { FigureLayer } from '../picture/layer.ts';
export { loadCanvas } from '../figure/load-canvas.ts';
export { addStyles } from '../theme/add-styles.ts';
export type { Color, Palette, Tone } from '../theme/palette.ts';

// Marks
export type { MarkStyle, PointSymbol } from '../drawing/glyph.ts';
export type { CandidatesProps } from '../glyphs/candidates.ts';
export type { ConstructionProps } from '../glyphs/construction.ts';
export { positionAt, type BouncePathProps, type ContactProps } from '../glyphs/motion.ts';
export type { LabelledStyle, LabelProps } from '../glyphs/notation.ts';
export type { ObstacleProps } from '../glyphs/scenery.ts';
export type { ArcProps, BallProps, CircleProps, SegmentProps } from '../glyphs/shapes.ts';
export type { SweepMarksProps } from '../glyphs/sweep.ts';
export { BouncePath, Contact, SweptBand } from '../marks/motion.ts';
export { Angle, Direction, Label, Line, Point, Vector } from '../marks/notation.ts';
export { Arc, Ball, Circle, Obstacle, Segment } from '../marks/shapes.ts';
export { Candidates, Construction, SweepMarks } from '../marks/sweep.ts';
// The core has types named `Ball` and `Contact`.
export { Contact as ContactMark } from '../marks/motion.ts';
export { Ball as BallMark } from '../marks/shapes.ts';
export { CONSTRUCTION_PARTS, type Part, type Show } from '../sweep/parts.ts';

// Handles
export { alongCircle, alongSegment, clampToCircle, clampToRect } from '../handles/constraints.ts';
export { snapToGrid, snapToPoints, type Constraint } from '../handles/constraints.ts';
export { Handle, type HandleProps } from '../handles/Handle.tsx';
export type { LockProps } from '../handles/locks.ts';
export { AngleHandle, RadiusHandle, type NumberHandleProps } from '../handles/NumberHandle.tsx';
export { SceneHandles, type SceneHandlesProps } from '../handles/SceneHandles.tsx';
export type { HandleBaseProps } from '../picture/handle-spec.ts';

// Controls
export { Button, type ButtonProps } from '../controls/Button.tsx';
export { CandidateList } from '../controls/CandidateList.tsx';
export { Controls } from '../controls/Controls.tsx';
export { Scrubber, type ScrubberProps } from '../controls/Scrubber.tsx';
export { Stepper, type StepperProps } from '../controls/Stepper.tsx';
export { Switches, type SwitchesProps, type SwitchName } from '../controls/Switches.tsx';
export { Toggle, type ToggleProps } from '../controls/Toggle.tsx';

// State and time
export { useAnimationFrame } from '../hooks/use-animation-frame.ts';
export { useMoveTime, type MoveTimeProps } from '../hooks/use-move-time.ts';
export { attempt, type Attempt } from '../attempt.ts';
export { useHit, type HitState } from '../hooks/use-hit.ts';
export { targetsOf, type Target } from '../sweep/targets.ts';
export { useParts } from '../hooks/use-parts.ts';
export { useReducedMotion } from '../hooks/use-reduced-motion.ts';
export { useScene, type SceneProps, type SceneState } from '../hooks/use-scene.ts';
export { useSweep, type StepProps, type SweepState } from '../hooks/use-sweep.ts';
export { useSweepLayer } from '../figure/use-sweep-layer.ts';
export type { StepChoice } from '../sweep/find-step.ts';

// Words
export { describeError } from '../words/errors/describe-error.ts';
export { describeScene, describeSweep } from '../sweep/describe.ts';
export { createWords } from '../words/all.ts';
export { joinCatalogues, resolveLocale, type Catalogue } from '../words/catalogue.ts';
export { FIGURE_TEXTS } from '../words/figure/index.ts';
export { pluralCategory } from '../words/fill.ts';
export { LocaleProvider, useWordsFrom } from '../words/LocaleProvider.tsx';
export type { Messages } from '../words/messages.ts';
export { readNumber } from '../words/read-number.ts';
export type { NumberProblem, NumberReading, ReadingOptions } from '../words/read-number.ts';
export { roundOperands, type RoundingOptions } from '../words/round-operands.ts';
export { SWEEP_TEXTS } from '../words/sweep/index.ts';
export { useWords } from '../words/use-words.ts';
export type { LocaleProps, Words } from '../words/words.ts';
