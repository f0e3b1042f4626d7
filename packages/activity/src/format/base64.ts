import { strFromU8, strToU8 } from 'fflate';

// fflate's second argument means Latin-1: a character to a byte, as btoa and atob want.
export const toBase64 = (bytes: Uint8Array): string => btoa(strFromU8(bytes, true));
export const fromBase64 = (text: string): Uint8Array => strToU8(atob(text), true);
