// A module of its own, so that the reader of text can be a download of its own.
export { parseScene } from '@carom/core';
