import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.js';

async function saved(page, button) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  return { name: (await download).suggestedFilename(), bytes: readFileSync(await (await download).path()) };
}

async function savedAll(page) {
  await page.getByRole('button', { name: 'Make an image card' }).click();
  return [await saved(page, 'Save the image'), await saved(page, 'Save as CSV'), await saved(page, 'Save as JSON')];
}

test('the three exports hold the figures on the page', async ({ page, viewer }) => {
  await viewer.show('subagent.dsh.zip');
  const shown = async (name) => Number(await viewer.metric(name).getAttribute('data-value'));
  const [png, csv, json] = await savedAll(page);

  expect([png.bytes.toString('latin1', 1, 4), png.bytes.readUInt32BE(16), png.bytes.readUInt32BE(20)]).toEqual([
    'PNG',
    1200,
    630,
  ]);
  const total = await viewer.metric('total-sent').innerText();
  await expect(page.getByRole('img', { name: `Total sent: ${total}` })).toBeVisible();

  const [columns, ...rows] = csv.bytes
    .toString()
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  const sum = (some, column) => some.reduce((all, row) => all + Number(row[columns.indexOf(column)]), 0);
  expect(
    sum(
      rows.filter(([role]) => role === 'main'),
      'input',
    ),
  ).toBe(await shown('total-sent'));
  expect(sum(rows, 'costUsd')).toBeCloseTo(await shown('cost'), 7);

  const { figures, requests } = JSON.parse(json.bytes);
  expect([figures.requests, requests.length]).toEqual([await shown('requests'), rows.length]);
  expect(figures.subagentRequests).toBeGreaterThan(0);
});

test('a marker in a log reaches no answer and no export', async ({ page, viewer }) => {
  const [marker, model] = ['ZQXMARKER', 'ZQXMODEL'];
  const reply = (id, content) => ({
    type: 'assistant',
    message: { id, role: 'assistant', model, content, usage: { input_tokens: 900, output_tokens: 9 } },
  });
  const rows = [
    { type: 'user', message: { role: 'user', content: `Write to ${marker}@example.com` } },
    ...['a', 'b', 'c'].flatMap((id) => [
      reply(id, [{ type: 'tool_use', id, name: marker, input: { file_path: `/home/${marker}/a` } }]),
      { type: 'user', message: { role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content: marker }] } },
    ]),
    reply('d', [{ type: 'text', text: marker }]),
  ].map((row, index) => ({
    ...row,
    uuid: `u${index}`,
    parentUuid: index ? `u${index - 1}` : null,
    sessionId: marker,
    cwd: marker,
  }));
  const log = [{ type: 'summary', summary: marker, leafUuid: 'u7' }, ...rows]
    .map((row) => `${JSON.stringify(row)}\n`)
    .join('');

  // An image cannot be searched, so note all that is written on it.
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.drawn.push(text);
      fillText.call(this, text, ...place);
    };
  });
  await viewer.open();
  await viewer.choose({ name: `${marker}.jsonl`, mimeType: 'text/plain', buffer: Buffer.from(log) });
  const fetched = [];
  page.on('request', (request) => request.url().startsWith('http') && fetched.push(request.url()));
  for (let left = 4; left > 0; left--) await viewer.button('Show the answer').first().click();
  await expect(page.getByTestId('circle')).toBeVisible();
  await expect(page.getByTestId('possible-email')).toBeVisible();

  const files = await savedAll(page);
  const drawn = await page.evaluate(() => window.drawn);
  expect(drawn).toContain('3,600');
  expect(files.map(({ name }) => name)).toEqual(['png', 'csv', 'json'].map((ending) => `session-figures.${ending}`));
  const exported = [drawn.join(), ...files.map(({ bytes }) => bytes.toString('latin1'))];
  for (const text of [await page.content(), ...exported]) expect(text.toUpperCase()).not.toContain(marker);
  // The page names a model that has no price, and an export does not.
  for (const text of exported) expect(text.toUpperCase()).not.toContain(model);
  expect(fetched).toEqual([]);

  const requests = page.locator('section', { has: page.getByRole('table', { name: 'Turn by turn' }) });
  await requests.getByRole('button', { name: 'Show the names' }).click();
  await expect(requests).toContainText(marker);
  await page.keyboard.press('Escape');
  await expect(requests).not.toContainText(marker);
});
