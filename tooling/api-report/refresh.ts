import { writeFileSync } from 'node:fs';
import { buildReport, PACKAGES, reportPath } from './report.ts';

for (const name of PACKAGES) writeFileSync(reportPath(name), buildReport(name).text);
