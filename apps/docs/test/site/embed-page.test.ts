import { decodeScene, encodeScene } from '@carom/core';
import { expect, test } from 'vitest';
import { button, expectAccessible, handle, SCENE } from './editor.ts';
import { hostPage } from './host-page.ts';
import { site, visit } from './visit.ts';

const link = encodeScene(SCENE);

async function sandboxed(path: string) {
  const html = `<iframe sandbox="allow-scripts" width="600" height="700" src="${site.url}${path}">`;
  const host = await hostPage(await visit(`embed#${link}`), html);
  return { ...host, frame: host.page.frameLocator('iframe') };
}

test('in a sandbox it shows every ball, and reports its height and each change', async () => {
  const { page, frame, lastHeard } = await sandboxed(`embed#${link}`);
  await handle(frame, 'balls.0.center').waitFor();
  const reported = async () => (await lastHeard('carom-height'))?.height;
  const actual = () =>
    frame.locator('main').evaluate((main) => Math.ceil(main.getBoundingClientRect().height));
  const wide = await actual();
  await expect.poll(reported).toBe(wide);
  await page.locator('iframe').evaluate((iframe) => iframe.setAttribute('width', '320'));
  await expect.poll(reported).not.toBe(wide);
  await expect.poll(async () => (await reported()) === (await actual())).toBe(true);
  await page.evaluate(`heard = []; frames[0].postMessage({ type: 'carom-ask-height' }, '*')`);
  await expect.poll(reported).toBe(await actual());

  await handle(frame, 'balls.1.center').press('ArrowLeft');
  await expect.poll(() => lastHeard('carom-change')).toBeDefined();
  const change = await lastHeard('carom-change');
  const changed = decodeScene(String(change?.link));
  expect(change?.scene).toEqual(changed);
  expect(changed.balls[1]?.center.x).toBeLessThan(300);
  expect(changed.obstacles).toEqual(SCENE.obstacles);
});

test('a damaged fragment is shown and reported, and a sound one then replaces it', async () => {
  const { page, frame, lastHeard } = await sandboxed(`embed#${link.replace('A', 'B')}`);
  expect(await frame.getByRole('alert').textContent()).toContain('damaged');
  await expect.poll(async () => (await lastHeard('carom-error'))?.message).toContain('damaged');
  await page
    .locator('iframe')
    .evaluate((iframe, src) => iframe.setAttribute('src', src), `${site.url}embed#${link}`);
  await handle(frame, 'balls.1.center').waitFor();
  expect(await frame.getByRole('alert').count()).toBe(0);
});

test('the address chooses the mode, the language and the options, and nothing else', async () => {
  const query = 'mode=simulation&lang=zh&theme=dark&locked=obstacles&src=a.json&hidden&course=7';
  const page = await visit(`embed?${query}#${link}`);
  await handle(page, 'balls.1.center').waitFor();
  await button(page, '播放').waitFor();
  const names = await page.locator('carom-simulation').evaluate((each) => each.getAttributeNames());
  expect(names).toEqual(['theme', 'locked']);
  await expectAccessible(page);

  for (const [option, named] of [
    ['mode=movie', /mode.*"movie"/],
    ['theme=pink', /theme.*"pink"/],
  ] as const) {
    await page.goto(`${site.url}embed.html?${option}#${link}`);
    expect(await page.getByRole('alert').textContent()).toMatch(named);
  }
});
