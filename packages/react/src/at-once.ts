// Takes the place of later.ts in carom.js, which has these from the first.
import * as liveParts from './figure/live-parts.ts';
import { sceneSpecs } from './handles/SceneHandles.tsx';
import { present } from './hooks/deferred.ts';
import type * as later from './later.ts';
import { SweepPresenter } from './present/SweepPresenter.tsx';
import { parseScene } from './scene-text.ts';
import { describeError } from './words/errors/describe-error.ts';

export const LIVE_PARTS: typeof later.LIVE_PARTS = present(liveParts);
export const SCENE_HANDLES: typeof later.SCENE_HANDLES = present(sceneSpecs);
export const DESCRIBE_ERROR: typeof later.DESCRIBE_ERROR = present(describeError);
export const PARSE_SCENE: typeof later.PARSE_SCENE = present(parseScene);
export const SWEEP_PRESENTER: typeof later.SWEEP_PRESENTER = present(SweepPresenter);
