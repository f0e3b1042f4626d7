// Prints what carom.js would weigh on each runtime.
import { bundle, gzippedSize } from './bundle.ts';
import { RUNTIMES } from './runtimes.ts';

for (const [name, runtime] of Object.entries(RUNTIMES)) {
  console.log(
    `${gzippedSize(await bundle('carom.js', runtime))
      .toFixed(1)
      .padStart(6)} kB gzipped  ${name}`,
  );
}
