import { LARGEST_NUMBER } from '../src/input/checks.ts';
import { COLOR_NAMES } from '../src/scene/check/color.ts';
import type { Field, RecordField, TextField } from '../src/scene/fields/field.ts';
import { BALL } from '../src/scene/fields/items.ts';
import { SCENE_FIELDS } from '../src/scene/fields/scene.ts';
import { NAMED, SURFACE, WALL } from '../src/scene/fields/shared.ts';
import { DESCRIPTIONS } from './descriptions.ts';

type Schema = Record<string, unknown>;

const SHARED: Readonly<Record<string, Field>> = { ...NAMED, ...SURFACE, ...WALL };

const TEXT_FORMATS: Record<NonNullable<TextField['format']>, Schema> = {
  id: { minLength: 1 },
  color: { pattern: '^(#[0-9a-fA-F]{3,8}|[a-zA-Z]+(\\([-+\\w .,%/]+\\))?)$' },
  path: {},
};

/** The JSON Schema of a scene's clean form. It cannot see a repeated id, bad path data or a total. */
export function sceneSchema(): Schema {
  const definitions: Record<string, Schema> = {};

  function define(name: string, schema: Schema): Schema {
    definitions[name] = schema;
    return { $ref: `#/definitions/${name}` };
  }

  function propertiesOf({ fields }: RecordField): Schema {
    return Object.fromEntries(
      Object.entries(fields).map(([key, field]) => [
        key,
        SHARED[key] === field ? define(key, described(key, field)) : described(key, field),
      ]),
    );
  }

  function objectOf(record: RecordField): Schema {
    const required = Object.keys(record.fields).filter(
      (key) => record.fields[key]?.tag === undefined,
    );
    return {
      type: 'object',
      required,
      additionalProperties: false,
      properties: propertiesOf(record),
    };
  }

  function recordOf(record: RecordField): Schema {
    if (record === BALL) return define('ball', objectOf(record));
    if (record.format !== 'vector' && record.format !== 'direction') return objectOf(record);
    const allOf = [define('vec', objectOf(record))];
    return record.format === 'vector' ? { allOf } : { allOf, not: { const: { x: 0, y: 0 } } };
  }

  function schemaOf(field: Field): Schema {
    switch (field.type) {
      case 'number': {
        const { min = -LARGEST_NUMBER, above, max = LARGEST_NUMBER } = field;
        const least = above === undefined ? { minimum: min } : { exclusiveMinimum: above };
        return { type: 'number', ...least, maximum: max };
      }
      case 'text': {
        const text = {
          type: 'string',
          maxLength: field.maxLength,
          ...(field.format && TEXT_FORMATS[field.format]),
        };
        return field.format === 'color'
          ? { allOf: [define('cssColor', { ...text, examples: COLOR_NAMES })] }
          : text;
      }
      case 'choice':
        return { enum: field.choices };
      case 'flag':
        return field.or
          ? { anyOf: [{ type: 'boolean' }, schemaOf(field.or)] }
          : { type: 'boolean' };
      case 'record':
        return recordOf(field);
      case 'kinds':
        return {
          oneOf: Object.entries(field.kinds).map(([kind, record]) =>
            define(kind, described(kind, record)),
          ),
        };
      case 'list':
        return {
          type: 'array',
          minItems: field.minItems,
          maxItems: field.maxItems,
          items: schemaOf(field.item),
        };
      case 'json':
        return {};
    }
  }

  function described(name: string, field: Field): Schema {
    return { description: DESCRIPTIONS[name], ...schemaOf(field), default: field.default };
  }

  const $schema = { description: 'Where an editor finds this schema.', type: 'string' };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Carom scene',
    description: 'Balls and what they meet. Angles grow from +x towards +y.',
    ...objectOf(SCENE_FIELDS),
    properties: { $schema, ...propertiesOf(SCENE_FIELDS) },
    definitions,
  };
}
