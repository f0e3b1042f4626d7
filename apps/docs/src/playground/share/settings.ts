import type { SimulationProps, SweepFigureProps } from '@carom/react';
import { MODES, PLAIN_LOOK, SWITCHES, THEMES, type Look, type Mode } from '../state/look.ts';
import { FLAG, flagOrNames, NAMES, NUMBERS, numberWhere, oneOf, someOf } from './spellings.ts';
import { TERM, TERMS, textOfCode, type Spelling } from './spellings.ts';

type Key = Exclude<keyof Look, 'mode'>;

interface Setting<Value> {
  /** Its name in an address, and as an attribute of an element. */
  readonly name: string;
  readonly prop: keyof SimulationProps | keyof SweepFigureProps;
  readonly spelling: Spelling<Value>;
  /** The one mode that has it. */
  readonly only?: Mode;
  /** A figure's own default is another, so an export always says it. */
  readonly always?: true;
}

const upTo = (most: number): ReturnType<typeof numberWhere> =>
  numberWhere((value) => value > 0 && value <= most);

/** Each shared setting, once. Addresses, snippets and React code are written and reopened by this. */
const SETTINGS: { readonly [Name in Key]: Setting<Look[Name]> } = {
  theme: { name: 'theme', prop: 'theme', spelling: oneOf(THEMES), always: true },
  show: {
    name: 'show',
    prop: 'show',
    spelling: someOf([...new Set(MODES.flatMap((mode) => SWITCHES[mode]))]),
  },
  step: {
    name: 'step',
    prop: 'defaultStep',
    spelling: numberWhere((step) => Number.isInteger(step) && step >= 0 && step < 1e9),
    only: 'sweep',
  },
  t: { name: 't', prop: 'defaultT', spelling: upTo(1), only: 'sweep' },
  speed: { name: 'speed', prop: 'defaultSpeed', spelling: upTo(1000), only: 'simulation' },
  naive: { name: 'naive', prop: 'defaultNaive', spelling: FLAG, only: 'simulation' },
  frameRate: {
    name: 'frame-rate',
    prop: 'defaultFrameRate',
    spelling: upTo(10_000),
    only: 'simulation',
  },
  locked: { name: 'locked', prop: 'locked', spelling: flagOrNames('false') },
  unlocked: { name: 'unlocked', prop: 'unlocked', spelling: NAMES },
  controls: { name: 'controls', prop: 'controls', spelling: flagOrNames('none') },
  autoplay: { name: 'autoplay', prop: 'autoPlay', spelling: FLAG, only: 'simulation' },
  sliders: { name: 'sliders', prop: 'sliders', spelling: TERMS, only: 'simulation' },
  graphs: { name: 'graphs', prop: 'graphs', spelling: TERMS, only: 'simulation' },
  ruler: { name: 'ruler', prop: 'ruler', spelling: NUMBERS, only: 'simulation' },
  protractor: { name: 'protractor', prop: 'protractor', spelling: NUMBERS, only: 'simulation' },
  strobeSeconds: {
    name: 'strobe-seconds',
    prop: 'strobeSeconds',
    spelling: upTo(60),
    only: 'simulation',
  },
  pressureOn: { name: 'pressure-on', prop: 'pressureOn', spelling: TERM, only: 'simulation' },
};
const KEYS = Object.keys(SETTINGS).filter((key): key is Key => key in SETTINGS);
/** As attributes and as props. */
export const SETTING_NAMES: ReadonlySet<string> = new Set(
  KEYS.flatMap((key) => [SETTINGS[key].name, SETTINGS[key].prop]),
);

function textOf<Name extends Key>(key: Name, look: Look): string {
  return SETTINGS[key].spelling.write(look[key]);
}

function codeOf<Name extends Key>(key: Name, look: Look): string {
  return SETTINGS[key].prop + SETTINGS[key].spelling.code(look[key]);
}

function isUnusual(key: Key, look: Look): boolean {
  return textOf(key, look) !== textOf(key, PLAIN_LOOK);
}

function exportedKeys(look: Look): Key[] {
  return KEYS.filter((key) => {
    const { only = look.mode, always } = SETTINGS[key];
    return only === look.mode && (always ?? isUnusual(key, look));
  });
}

function optionsOf(keys: readonly Key[], look: Look): Record<string, string> {
  return Object.fromEntries(keys.map((key) => [SETTINGS[key].name, textOf(key, look)]));
}

/** The query of the playground's address: all that differs from the defaults, in either mode. */
export function playgroundQuery(look: Look): string {
  const unusual = KEYS.filter((key) => isUnusual(key, look));
  const mode = look.mode !== PLAIN_LOOK.mode && { mode: look.mode };
  const query = new URLSearchParams({ ...mode, ...optionsOf(unusual, look) }).toString();
  return query && `?${query}`;
}

export function attributesOf(look: Look, language: string): Record<string, string> {
  return { lang: language, ...optionsOf(exportedKeys(look), look) };
}

/** The query of the embed page, which takes the attributes by their own names. */
export function embedQuery(look: Look, language: string): string {
  return `?${new URLSearchParams({ mode: look.mode, ...attributesOf(look, language) }).toString()}`;
}

export function propsOf(look: Look, language: string): string[] {
  return [`locale="${language}"`, ...exportedKeys(look).map((key) => codeOf(key, look))];
}

/** A setting that is absent, or has a value that it cannot take, keeps its default. */
function lookFrom(
  mode: Mode,
  textFor: (names: Pick<Setting<unknown>, 'name' | 'prop'>) => string | null,
): Look {
  const read = KEYS.map((key) => {
    const text = textFor(SETTINGS[key]);
    return [key, (text === null ? null : SETTINGS[key].spelling.read(text)) ?? PLAIN_LOOK[key]];
  });
  const look: Look = { ...PLAIN_LOOK, ...Object.fromEntries(read), mode };
  // Naming graphs is asking to see them.
  const isGraphed = look.graphs.length > 0 && !look.show.includes('graphs');
  return isGraphed ? { ...look, show: [...look.show, 'graphs'] } : look;
}

export function lookInQuery(search: string): Look {
  const query = new URLSearchParams(search);
  const mode = MODES.find((name) => name === query.get('mode')) ?? PLAIN_LOOK.mode;
  return lookFrom(mode, ({ name }) => query.get(name));
}

export function lookInElement(element: Pick<Element, 'getAttribute'>, mode: Mode): Look {
  return lookFrom(mode, ({ name }) => element.getAttribute(name)?.trim() ?? null);
}

/** `props` is what stands between a JSX tag's name and its end. */
export function lookInProps(props: string, mode: Mode): Look {
  const found = props.matchAll(/(\w+)(=(?:"[^"]*"|'[^']*'|\{[^}]*\}+))?/g);
  const texts = new Map(Array.from(found, ([, name, code = '']) => [name, textOfCode(code)]));
  return lookFrom(mode, ({ prop }) => texts.get(prop) ?? null);
}
