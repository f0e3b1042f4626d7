// What a simulation downloads when it first shows any of the laboratory.
export { exportsOf } from './export/exports.ts';
export { Marks } from './marks/Marks.tsx';
export { Panels } from './panels/Panels.tsx';
export { sceneCsv } from './export/scene-csv.ts';
