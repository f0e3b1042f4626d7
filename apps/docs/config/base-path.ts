/** The folder that the site is served from, with a slash at each end. */
export function basePath(given: string = ''): string {
  const parts = given.trim().split('/').filter(Boolean);
  if (!parts.every((part) => /^[\w.~-]+$/.test(part) && !/^\.+$/.test(part))) {
    throw new Error(`CAROM_BASE must be a path such as /carom/, but is ${JSON.stringify(given)}`);
  }
  return ['', ...parts, ''].join('/');
}
