import { layerFaults, readSources } from './check.ts';

const faults = layerFaults(readSources());
if (faults.length > 0) {
  console.error([...faults, 'The layers are stated in tooling/layers/layers.ts.'].join('\n'));
  process.exitCode = 1;
}
