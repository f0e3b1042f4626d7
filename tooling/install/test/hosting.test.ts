import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, inject, test } from 'vitest';
import { CACHE_DIR } from '../../build-cache.ts';
import { samplesOf } from '../../samples.ts';
import { openFolder } from './open-folder.ts';
import { REPOSITORY, run } from './shell.ts';

const codeOf = (page: string, section: string) =>
  samplesOf(page, section)
    .map(({ code }) => code)
    .join('');

test('a site hosted as the manual says serves its iframe recipe, and the frame fits', async () => {
  const [clone, www] = [join(inject('workshop'), 'carom'), join(inject('workshop'), 'www')];
  // `npm test` builds the same files under the same path. Any that differ are built again.
  if (existsSync(CACHE_DIR))
    cpSync(CACHE_DIR, join(clone, relative(REPOSITORY, CACHE_DIR)), { recursive: true });
  await run(clone, codeOf('docs/hosting.md', 'Build and copy'));
  expect(readFileSync(join(www, 'physics/carom/carom.js'), 'utf8')).toBe(
    readFileSync(join(clone, 'packages/embed/dist/carom.js'), 'utf8'),
  );

  const recipe = codeOf('docs/embedding.md', 'An iframe in a course platform');
  writeFileSync(join(www, 'index.html'), recipe.replace('https://example.org', 'http://localhost'));
  const { page, complaints } = await openFolder(www);
  const frame = page.frameLocator('iframe');
  await expect.poll(() => frame.getByRole('status').textContent()).toContain('outside of the arc');
  expect(await frame.getByLabel('Bounce').isChecked()).toBe(true);
  const spare = () =>
    frame
      .locator('main')
      .evaluate((main) => innerHeight - Math.ceil(main.getBoundingClientRect().height));
  await expect.poll(spare).toBe(0);

  await page.goto('http://localhost/physics/carom/storybook/index.html');
  await page.frameLocator('#storybook-preview-iframe').locator('[data-handle]').first().waitFor();
  expect(complaints).toEqual([]);
});
