import type { Locator } from 'playwright';

const JSON_VALUES: Record<string, object> = {
  defaultValue: {
    version: 1,
    balls: [{ center: { x: 0, y: 0 }, radius: 9, velocity: { x: 90, y: 5 } }],
    obstacles: [{ kind: 'circle', center: { x: 70, y: 0 }, radius: 20 }],
  },
  show: { status: false },
};

/** Changes a row of the Controls panel as a reader would, whatever kind of control it has. */
export async function changeControl(row: Locator, name: string) {
  const setUp = row.getByRole('button', { name: /^Set / });
  if (await setUp.count()) await setUp.click();
  const input = row.locator('input, textarea, select, button').first();
  await input.waitFor({ state: 'attached' });
  const asJson = row.getByRole('switch', { name: /JSON/ });
  if (name in JSON_VALUES) {
    if (!(await row.locator('textarea').count())) await asJson.click();
    await row.locator('textarea').fill(JSON.stringify(JSON_VALUES[name]));
    return row.locator('textarea').blur();
  }
  const type = await input.evaluate((own: HTMLInputElement) => own.type);
  if (type === 'textarea') return input.fill('Changed "here" & <now>');
  if (type === 'number') return input.fill('1');
  if (type === 'range') return input.press('End');
  return row.locator('label').last().click();
}
