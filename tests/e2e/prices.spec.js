import { violationsOn } from './axe.js';
import { expect, test } from './fixtures.js';

/** A Claude Code log with a request of 1,000,000 tokens in and 100,000 out for each model. */
function logOf(id, ...models) {
  const usage = { input_tokens: 1_000_000, output_tokens: 100_000 };
  const rows = models
    .flatMap((model, index) => [
      { role: 'user', content: 'Hello' },
      { id: `${id}${index}`, role: 'assistant', model, content: [{ type: 'text', text: 'Hi' }], usage },
    ])
    .map((message, index) => ({
      type: message.role,
      sessionId: id,
      uuid: `${id}${index}`,
      parentUuid: index ? `${id}${index - 1}` : null,
      message,
    }));
  const buffer = Buffer.from(rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
  return { name: `${id}.jsonl`, mimeType: 'text/plain', buffer };
}

const sectionOf = (page) => page.getByRole('region', { name: 'Where the money went' });

async function enter(page, field, price) {
  await sectionOf(page).getByLabel(field).fill(price);
  await sectionOf(page).getByLabel(field).press('Enter');
}

test('each model with no price is named, and gets a price of its own', async ({ page, viewer }) => {
  await viewer.open();
  await viewer.choose(
    logOf('a', 'arn:aws:bedrock:us-east-1:123456789012:profile/acme-1', '<b>acme-2', 'claude-haiku-4-5'),
  );
  const [section, cost] = [sectionOf(page), viewer.metric('cost')];
  await expect(cost).toHaveText('≥US$1.50');
  await expect(section).toContainText('leaves out 2 requests');
  await expect(section).not.toContainText('123456789012');

  await section.getByLabel('“acme-1” is not in the price list').selectOption('claude-sonnet-4-6');
  await expect(cost).toHaveText('≥US$6.00');
  await enter(page, '<b>acme-2: Uncached input', '2');
  await expect(section).toContainText('leaves out 1 request');
  await enter(page, '<b>acme-2: Output', '10');
  await expect(cost).toHaveText('≥US$9.00');
  await expect(section).toContainText('At your own prices.');
  await viewer.button('Money').click();
  await expect(page.getByRole('region', { name: 'Request map' })).toContainText('at your own prices');

  await enter(page, '<b>acme-2: Output', '');
  await expect(cost).toHaveText('≥US$6.00');
  expect(await violationsOn(page)).toEqual([]);
});

test('prices last from log to log until a reload, and are not stored', async ({ page, viewer }) => {
  const [section, cost] = [sectionOf(page), viewer.metric('cost')];
  await viewer.open();
  await viewer.choose(logOf('a', 'acme-1', 'claude-haiku-4-5'));
  await section.getByRole('combobox').selectOption('claude-sonnet-4-6');
  await section.getByText('See or edit the price list').click();
  await enter(page, 'claude-haiku-4-5: Output', '15');
  await expect(cost).toHaveText('≥US$7.00');

  await viewer.choose(logOf('b', 'claude-haiku-4-5-20251001', 'acme-other'));
  await expect(cost).toHaveText('≥US$2.50');
  await expect(section.getByRole('combobox')).toHaveValue('');
  await viewer.choose(logOf('c', 'gateway/ACME-1'));
  await expect(cost).toHaveText('≥US$4.50');
  await expect(section).toContainText('At API prices');
  const stored = await page.evaluate(() => JSON.stringify([location.href, { ...localStorage }, { ...sessionStorage }]));
  expect(stored).not.toMatch(/acme|claude/i);

  await viewer.open();
  await viewer.choose(logOf('a', 'acme-1', 'claude-haiku-4-5'));
  await expect(cost).toHaveText('≥US$1.50');
});

test('the list finds a model by any of its names, and credits its source', async ({ page, viewer }) => {
  await viewer.show('repair.dsh.jsonl.zstd');
  const section = sectionOf(page);
  await section.getByText('See or edit the price list').click();
  await section.getByRole('searchbox').fill('qwen/Qwen3-Coder-Plus:nitro');
  await expect(section.getByRole('table').last().getByRole('rowheader')).toHaveText(
    'qwen3-coder-plus OpenRouter’s price',
  );
  await expect(section).toContainText('Copyright (c) Pydantic Services');
});

test('a free model costs nothing, on the map too', async ({ page, viewer }) => {
  await viewer.open();
  await viewer.choose(logOf('a', 'qwen/qwen3-coder:free'));
  await expect(viewer.metric('cost')).toHaveAttribute('data-value', '0');
  await viewer.button('Money').click();
  const map = page.getByRole('region', { name: 'Request map' });
  await expect(map.locator('.values')).toHaveText('US$0');
  expect(await map.innerHTML()).not.toContain('NaN');
});

test('a stage has its model’s price, and offers the list only for a model with none', async ({ page }) => {
  const map = page.getByRole('region', { name: 'Request map' });
  await page.goto('/en/scenarios/fix-total/?step=3');
  await expect(page.getByRole('button', { name: 'Next', exact: true })).toBeEnabled();
  await page.locator('#map').scrollIntoViewIfNeeded();
  await map.getByRole('button', { name: 'Money' }).click();
  await expect(map).toContainText('API prices of deepseek-flash');
  await expect(map.getByRole('combobox')).toHaveCount(0);

  await page.goto('/en/scenarios/ticket-price/?step=3');
  await expect(page.getByRole('button', { name: 'Next', exact: true })).toBeEnabled();
  await page.locator('#map').scrollIntoViewIfNeeded();
  await map.getByRole('button', { name: 'Money' }).click();
  await map.getByLabel('“scripted-model” is not in the price list').selectOption('gpt-5.5');
  await expect(map.locator('.values')).toContainText('US$');
});
