import { expect, test } from 'vitest';
import { ball, expectToDrag, peg, pictureOf } from './harness/figure.ts';
import { built } from './harness/site.ts';
import { SCRIPT, visit } from './harness/visit.ts';

const WITHOUT_FEATURES = `<script>
  delete Document.prototype.adoptedStyleSheets;
  delete ShadowRoot.prototype.adoptedStyleSheets;
  delete CSSStyleSheet.prototype.replaceSync;
  delete window.OffscreenCanvas;
</script>`;

test('it works, light and dark, without what Safari 15.4 lacks', async () => {
  // Under another name, a CSS function is as unknown as it is to a browser that lacks it.
  const script = built('carom.js').replace(/light-dark\(|color-mix\(/g, 'unknown(');
  const page = await visit(peg(), {
    head: WITHOUT_FEATURES + SCRIPT,
    files: { '/carom.js': script },
  });
  const colors = () =>
    page.locator('.carom').evaluate((own) => {
      const { backgroundColor, borderTopColor } = getComputedStyle(own);
      return [backgroundColor, borderTopColor];
    });
  const rule = 'rgba(127, 138, 154, 0.38)';
  await expectToDrag(ball(page));
  expect(await colors()).toEqual(['rgb(255, 255, 255)', rule]);
  const light = await pictureOf(page);

  await page.evaluate(() => (document.documentElement.style.colorScheme = 'dark'));
  await expect.poll(colors).toEqual(['rgb(22, 26, 33)', rule]);
  await expect.poll(() => pictureOf(page)).not.toBe(light);

  await page.evaluate(() => figure.setAttribute('theme', 'light'));
  await expect.poll(colors).toEqual(['rgb(255, 255, 255)', rule]);
});
