// @carom/react/simulation: a scene that runs.
export { LAB_SCENES, type LabName } from '../lab/scenes.ts';
export { WorldControls } from '../simulation/controls/WorldControls.tsx';
export type { WorldControl, WorldControlsProps } from '../simulation/controls/WorldControls.tsx';
export { describeWorld } from '../simulation/describe.ts';
export type { Game, GameOptions } from '../simulation/game/types.ts';
export { useGame } from '../simulation/game/use-game.ts';
export { WorldHandles, type WorldHandlesProps } from '../simulation/handles/WorldHandles.tsx';
export { WorldMarks, type WorldMarksProps } from '../simulation/marks/WorldMarks.tsx';
export { createNaiveWorld } from '../simulation/naive/naive-world.ts';
export type { NaiveOptions, NaiveWorld, WorldReading } from '../simulation/naive/types.ts';
export type { Totals } from '../simulation/playback/history.ts';
export type { TrailPoint } from '../simulation/playback/traces.ts';
export { WorldPlot, type Quantity, type WorldPlotProps } from '../simulation/plots/WorldPlot.tsx';
export type {
  SimulationControl,
  SimulationPart,
  SimulationProps,
  SimulationShow,
} from '../simulation/props.ts';
export { ELLIPTICAL_BILLIARD_SCENE } from '../simulation/scenes/elliptical-billiard.ts';
export { GALTON_BOARD_SCENE } from '../simulation/scenes/galton-board.ts';
export { GAS_SCENE } from '../simulation/scenes/gas.ts';
export { HALF_PIPE_SCENE } from '../simulation/scenes/half-pipe.ts';
export { MARBLE_RUN_SCENE } from '../simulation/scenes/marble-run.ts';
export { NEWTONS_CRADLE_SCENE } from '../simulation/scenes/newtons-cradle.ts';
export { PARABOLIC_MIRROR_SCENE } from '../simulation/scenes/parabolic-mirror.ts';
export { PI_SCENE } from '../simulation/scenes/pi.ts';
export { PINBALL_SCENE } from '../simulation/scenes/pinball.ts';
export { PISTON_SCENE } from '../simulation/scenes/piston.ts';
export { POOL_BREAK_SCENE } from '../simulation/scenes/pool-break.ts';
export { ROLLER_COASTER_SCENE } from '../simulation/scenes/roller-coaster.ts';
export { SPINNING_RINGS_SCENE } from '../simulation/scenes/spinning-rings.ts';
export { STADIUM_SCENE } from '../simulation/scenes/stadium.ts';
export { SWINGING_GATE_SCENE } from '../simulation/scenes/swinging-gate.ts';
export { THREE_SLIDES_SCENE } from '../simulation/scenes/three-slides.ts';
export { Simulation } from '../simulation/Simulation.tsx';
export type { PlaybackProps, WorldFrame, WorldState } from '../simulation/types.ts';
export { useWorld } from '../simulation/use-world.ts';
export { download, fileName, svgToPng } from '../export/files.ts';
export { usePresenting, type Presenting, type PresentProps } from '../hooks/use-presenting.ts';
export { RunPresenter, type RunPresenterProps } from '../simulation/controls/RunPresenter.tsx';
export { LAB_PARTS } from '../simulation/lab-props.ts';
export type { LabOptions, LabPart, LabProps, LabSettings } from '../simulation/lab-props.ts';
export type { LabControl } from '../simulation/props.ts';
export { useLab, type Lab } from '../simulation/use-lab.tsx';
export type { LabExports } from '../lab/export/exports.ts';
export type { CsvOptions } from '../lab/export/scene-csv.ts';
export { runToCsv } from '../simulation/to-csv.ts';
