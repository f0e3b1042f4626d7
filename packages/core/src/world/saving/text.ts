import { CaromError, refuse } from '../../input/error.ts';
import { checksum } from '../../scene/link/envelope.ts';
import { admitScene } from '../api/checks.ts';
import { Body, NOBODY } from '../state/body.ts';
import { Material } from '../state/material.ts';
import type { WorldState } from '../state/state.ts';
import { recordOf, stateOf, type StateRecord } from './record.ts';

// A save is JSON: {"caromWorld":<version>,"checksum":"<CRC-32 of the state's text>","state":{…}}

const VERSION = 1;
const HEAD = /^\{"caromWorld":(\d{1,6}),/;
const WHOLE = /^\{"caromWorld":\d+,"checksum":"([\da-f]{8})","state":/;

/** Most of a body's fields keep their first values, and are left out. */
function isAsNew(key: string, field: unknown): boolean {
  return key === 'passing'
    ? (field as number[]).length === 0
    : Object.is(field, NOBODY[key as never]);
}

/** `JSON.stringify` would lose −0 and the infinities, which `JSON.parse` can read. */
function write(value: unknown): string {
  if (typeof value === 'number') {
    return Object.is(value, -0) ? '-0' : String(value).replace('Infinity', '1e999');
  }
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Symbol.iterator in value)
    return `[${Array.from(value as Iterable<unknown>, write).join(',')}]`;
  const isWritten = ([key, field]: [string, unknown]): boolean =>
    field !== undefined &&
    !(field instanceof Material) &&
    !(value instanceof Body && isAsNew(key, field));
  const fields = Object.entries(value).filter(isWritten);
  return `{${fields.map(([key, field]) => `${JSON.stringify(key)}:${write(field)}`).join(',')}}`;
}

export function writeSave(state: WorldState): string {
  const text = write(recordOf(state));
  return `{"caromWorld":${VERSION},"checksum":"${checksum(text)}","state":${text}}`;
}

function refuseDamaged(text: string, why: string): never {
  throw new CaromError('damaged-link', '', text, `The saved world is damaged: ${why}`);
}

function checkedState(record: StateRecord): WorldState {
  const { setting, lists, bodies, walls } = record;
  const wallsOf = (slots: readonly number[]): unknown[] => slots.map((slot) => walls[slot]?.given);
  const balls = lists.ball.map((slot) => bodies[slot]?.given);
  admitScene({
    ...setting,
    balls,
    obstacles: wallsOf(lists.obstacle),
    outlines: wallsOf(lists.outline),
  });
  return stateOf(record);
}

export function readSave(given: string): WorldState {
  if (typeof given !== 'string') refuse('wrong-type', 'text', given, 'text', { type: 'text' });
  const text = given.trim();
  if (text === '')
    throw new CaromError('empty', '', given, 'The text is empty: it holds no saved world');
  const head =
    HEAD.exec(text) ?? refuseDamaged(given, 'it does not start as the text of world.save() does');
  const version = Number(head[1]);
  if (version > VERSION) {
    const message = `The saved world has version ${version}, but this release of Carom reads only up to version ${VERSION}. Open it with a newer release`;
    throw new CaromError('newer-version', 'version', version, message, { max: VERSION });
  }
  const whole = WHOLE.exec(text);
  const body = text.slice(whole?.[0].length, -1);
  if (version < 1 || !text.endsWith('}') || whole?.[1] !== checksum(body)) {
    refuseDamaged(given, 'it is cut short, or some characters have changed');
  }
  try {
    return checkedState(JSON.parse(body) as StateRecord);
  } catch (error) {
    return refuseDamaged(given, (error as Error).message);
  }
}
