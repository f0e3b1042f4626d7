// Prints what the scripts are made of, and what carom.js would weigh on each runtime.
import { bundle, chunksOf, gzippedSize } from './bundle.ts';
import { RUNTIMES } from './runtimes.ts';
import { sharesOf } from './shares.ts';

for (const script of ['carom.js', 'carom-sweeps.js'] as const) {
  console.log(`${script}: ${gzippedSize(await bundle(script)).toFixed(1)} kB gzipped, in percent:`);
  console.table(sharesOf(await chunksOf(script)));
}

for (const [name, runtime] of Object.entries(RUNTIMES)) {
  console.log(
    `${gzippedSize(await bundle('carom.js', runtime))
      .toFixed(1)
      .padStart(6)} kB gzipped  ${name}`,
  );
}
