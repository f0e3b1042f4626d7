import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { indexOf, wordFolders } from './indexes.ts';

for (const folder of wordFolders()) writeFileSync(join(folder, 'languages.ts'), indexOf(folder));
