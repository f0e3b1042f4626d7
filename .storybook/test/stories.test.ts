import { expect, test } from 'vitest';
import { idsOf, openStorybook, preview, show } from './storybook.ts';

openStorybook({ playing: true });

test.each(idsOf('story'))('%s plays through, and is accessible', async (id) => {
  const { status, reporters } = await show(id);
  const violations = reporters.find(({ type }) => type === 'a11y')?.result.violations;
  expect(
    violations?.flatMap((each) => each.nodes.map(({ html }) => `${each.id}: ${html}`)),
  ).toEqual([]);
  expect(status).toBe('success');
  expect(await preview().locator('.carom').first().isVisible()).toBe(true);
});
