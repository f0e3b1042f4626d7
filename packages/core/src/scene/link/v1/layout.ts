// The flags of a version 1 link. Links in use depend on these values, so they never change.

/** The scene's first byte says which optional fields follow. */
export const HAS_TITLE = 1;
export const HAS_VIEW = 2;
export const HAS_GRAVITY = 4;
export const HAS_RESTITUTION = 8;
export const ALL_SCENE_FLAGS = 15;

/** An obstacle's first byte is its kind's place here, plus `HAS_SPIN` if it has that key. */
export const KINDS = ['circle', 'arc', 'segment'] as const;
export const HAS_SPIN = 4;
