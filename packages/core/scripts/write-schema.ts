import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { sceneSchema } from './json-schema.ts';

const filepath = fileURLToPath(new URL('../scene.schema.json', import.meta.url));
const options = { ...(await resolveConfig(filepath)), filepath };
writeFileSync(filepath, await format(JSON.stringify(sceneSchema()), options));
