'use client';

// What a still picture can do without. The build of carom.js puts at-once.ts in this module's place.
import type * as liveParts from './figure/live-parts.ts';
import type { sceneSpecs } from './handles/SceneHandles.tsx';
import { deferred, type Deferred } from './hooks/deferred.ts';
import type { SweepPresenter } from './present/SweepPresenter.tsx';
import type { parseScene } from './scene-text.ts';
import type { describeError } from './words/errors/describe-error.ts';

export const LIVE_PARTS: Deferred<typeof liveParts> = /* @__PURE__ */ deferred(
  () => import('./figure/live-parts.ts'),
);

export const SCENE_HANDLES: Deferred<typeof sceneSpecs> = /* @__PURE__ */ deferred(
  async () => (await import('./handles/SceneHandles.tsx')).sceneSpecs,
);

export const DESCRIBE_ERROR: Deferred<typeof describeError> = /* @__PURE__ */ deferred(
  async () => (await import('./words/errors/describe-error.ts')).describeError,
);

export const PARSE_SCENE: Deferred<typeof parseScene> = /* @__PURE__ */ deferred(
  async () => (await import('./scene-text.ts')).parseScene,
);

export const SWEEP_PRESENTER: Deferred<typeof SweepPresenter> = /* @__PURE__ */ deferred(
  async () => (await import('./present/SweepPresenter.tsx')).SweepPresenter,
);
