import { minifySync, type MinifyOptions, type MinifyResult } from 'vite';

/** Minifies a script again, dropping what is no longer used at its top level. */
export function minify(script: string, options: MinifyOptions = {}): MinifyResult {
  const result = minifySync('script.js', script, {
    module: true,
    compress: { target: 'es2022' },
    codegen: { asciiOnly: true },
    ...options,
  });
  if (result.errors[0]) throw new Error(result.errors[0].message);
  return result;
}
