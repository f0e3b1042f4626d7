import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CaromError, parseScene } from '../../src/index.ts';
import { errorOf } from '../support/errors.ts';
import { rich, richScenes, richText, sample, sampleText, scenes, SEED } from './support.ts';

const untitled = sampleText.replace(/ *"title".*\n/, '');
const { title: _, ...untitledScene } = sample;
const fullWidth = (sign: string) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0);

// In an order in which any of them can be applied one after another.
const HABITS: Record<string, (text: string) => string> = {
  'a schema for the editor': (text) => text.replace('{', '{"$schema": "./scene.schema.json",'),
  'numbers in quotes': (text) => text.replace(/: (-?[\d.]+)/g, ': "$1"'),
  'a padded kind': (text) => text.replace('"arc"', '" Arc "'),
  'trailing commas': (text) => text.replace(/(\s+[}\]])/g, ',$1'),
  'bare keys': (text) => text.replace(/"(\w+)":/g, '$1:'),
  'single quotes': (text) => text.replaceAll('"', "'"),
  'curly quotes': (text) => text.replace(/"(.*?)"/g, '“$1”').replace(/'(.*?)'/g, '‘$1’'),
  'a typeset minus': (text) => text.replaceAll('-', '−'),
  'full-width signs and digits': (text) => text.replace(/[{}[\]:,.\d]/g, fullWidth),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'zero-width spaces': (text) => text.replaceAll('\n', '\u200b\n'),
  'a declaration': (text) => `export const scene: Scene = ${text};`,
  comments: (text) => `/* it's {a} scene */${text.replaceAll('\n', ' // "note", }\n')}`,
  'a code fence': (text) => `\`\`\`json\n${text}\n\`\`\`\n`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'a byte-order mark': (text) => `\ufeff${text}`,
};

test.each(Object.entries(HABITS))('text with %s gives the same scene', (_name, habit) => {
  expect(habit(untitled)).not.toBe(untitled);
  expect(parseScene(habit(untitled))).toStrictEqual(untitledScene);
});

test.each(['bare keys', 'single quotes', 'curly quotes', 'trailing commas', 'comments', 'CRLF'])(
  'every key of version 2 is read from text with %s',
  (name) => {
    expect(parseScene(HABITS[name]?.(richText))).toStrictEqual(rich);
  },
);

test('so does any mixture of those habits', () => {
  fc.assert(
    fc.property(fc.subarray(Object.values(HABITS)), (habits) => {
      const text = habits.reduce((result, habit) => habit(result), untitled);
      expect(parseScene(text)).toStrictEqual(untitledScene);
    }),
    SEED,
  );
});

test('clean JSON reads as JSON.parse reads it', () => {
  fc.assert(
    fc.property(fc.oneof(scenes, richScenes), fc.nat(4), (scene, indent) => {
      const text = JSON.stringify(scene, null, indent);
      expect(JSON.stringify(parseScene(text))).toBe(JSON.stringify(scene));
    }),
    SEED,
  );
});

const TITLES = [
  ' 42 ',
  '小球，圆弧：“擦边”（一）',
  'He said “stop”, then: left',
  'a “big” # one',
  'Bob’s ball',
  'https://example.org/a // b /* c */',
  'a\u00a0b ```  ,}',
];

test.each(TITLES)('the title %j is kept in every style of quote', (title) => {
  for (const [open, close] of ['""', "''", '“”', '‘’']) {
    const field = `title: ${open}${title}${close}`;
    const rest = 'version: 1, balls: [], obstacles: []';
    expect(parseScene(`{${field}, ${rest}}`).title).toBe(title);
    expect(parseScene(`{${rest},\n${field}\n}`).title).toBe(title);
  }
});

test.each(TITLES)('so is the label, note and data %j', (words) => {
  for (const [open, close] of ['""', "''", '“”', '‘’']) {
    const text = `${open}${words}${close}`;
    const { balls, notes } =
      parseScene(`{version: 2, obstacles: [], notes: [{at: {x: 0, y: 0}, text: ${text}}],
      balls: [{center: {x: 0, y: 0}, label: ${text}, radius: 1, velocity: {x: 0, y: 0},
      ignores: [${text}, ${text}], data: {${text}: ${text}}}]}`);
    expect(balls[0]).toMatchObject({
      label: words,
      ignores: [words, words],
      data: { [words]: words },
    });
    expect(notes?.[0]?.text).toBe(words);
  }
});

test.each([
  ['{\n  "version": 1\n  "balls": []\n}', 'syntax', 3, 3, 'expected "," or "}" after version'],
  ['{\r\n"version": ,\r\n}', 'syntax', 2, 12, 'expected a value for version'],
  ['{"title": "open\n}', 'syntax', 1, 11, 'not closed'],
  ['{"title": "C:\\scenes"}', 'syntax', 1, 14, 'backslash'],
  ['{"version": 1, /* note', 'syntax', 1, 16, 'never closed'],
  ['{"balls": [', 'syntax', 1, 12, 'cut short'],
  ['{"balls": [,]}', 'syntax', 1, 12, 'expected a value for balls.0'],
  ['{"restitution": 0,8}', 'syntax', 1, 19, 'with no comma'],
  ['{"restitution": 1/2}', 'syntax', 1, 18, 'found "/"'],
  ['{"restitution": Math.random()}', 'syntax', 1, 17, 'nothing is evaluated'],
  ['{title: `${1}`}', 'syntax', 1, 10, 'evaluated'],
  ['{} {}', 'syntax', 1, 4, 'nothing more'],
  ['<!doctype html>', 'syntax', 1, 1, 'starts with "{"'],
  ['{\0"\0v\0', 'syntax', 1, 1, 'UTF-16'],
  ['{"version": 1, version: 1}', 'duplicate-key', 1, 16, 'version is given twice'],
  ['{"__proto__": {"version": 1}}', 'unknown-key', 1, 2, '"__proto__"'],
  [sampleText.replace('7.5', 'null'), 'wrong-type', 7, 42, 'balls.1.radius must be a number'],
  [sampleText.replace('"radius": 7.5,', ''), 'missing-key', 7, 5, 'balls.1.radius is missing'],
])('%j is refused as %s at %i:%i', (text, code, line, column, words) => {
  const error = errorOf(() => parseScene(text));
  expect(error).toMatchObject({ code, line, column, message: expect.stringContaining(words) });
  expect(error.message).toContain(`Line ${line}, column ${column}`);
});

test.each(['', ' \r\n', '\ufeff', '// nothing yet', '```json\n```'])('%j is empty', (text) => {
  expect(errorOf(() => parseScene(text)).code).toBe('empty');
});

test('text cut off anywhere is refused', () => {
  for (let length = 1; length < sampleText.trimEnd().length; length++) {
    expect(errorOf(() => parseScene(sampleText.slice(0, length))).code).toBe('syntax');
  }
});

function attempt(action: () => unknown): unknown {
  try {
    return action();
  } catch (error) {
    return error;
  }
}

test('mangled text gives a valid scene or a CaromError, and nothing else', () => {
  const insert = fc.oneof(
    fc.constantFrom(...'{ } [ ] " \' “ ” ` \\ \\u \\u{ /* // , : - e 9 \n'.split(' ')),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(sampleText.length), fc.nat(3), insert), { maxLength: 3 });
  fc.assert(
    fc.property(edits, (list) => {
      const text = list.reduce(
        (result, [at, cut, added]) => result.slice(0, at) + added + result.slice(at + cut),
        sampleText,
      );
      const result = attempt(() => parseScene(text));
      expect(result instanceof CaromError || parseScene(result) === result).toBe(true);
    }),
    { ...SEED, numRuns: 5000 },
  );
});

test('the quotes round a key, a kind or a schema need not match', () => {
  const text = untitled.replace('{', '{"$schema”: "a”,').replace('"arc"', '"arc”');
  expect(parseScene(text)).toStrictEqual(untitledScene);
});
