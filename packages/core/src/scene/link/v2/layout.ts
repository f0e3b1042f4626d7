// From version 2, a link follows the table of fields. A record is its required values in order, then
// each optional one after its tag, then 0. A choice or a kind is its place, and a list or a string
// starts with its length. Links in use depend on these values, so they never change.

/** A flag is the place of its value here, or `OTHER` and then a value of its field `or`. */
export const FLAGS: readonly unknown[] = [false, true];
export const OTHER = 2;

/** JSON is the place of its value here, or one of the codes below and then its contents. */
export const CONSTANTS: readonly unknown[] = [false, true, null];
export const NUMBER = 3;
export const STRING = 4;
export const LIST = 5;
export const OBJECT = 6;
