import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { unzipSync } from 'fflate';
import sirv from 'sirv';
import { Moodle } from '../fixtures/moodle.js';
import { expect, listening, test } from './driver.js';

test('an answer reaches the gradebook by way of a hand-in, over plain http', async ({ webkit, port }) => {
  const site = `http://classroom.test:${port}/en`;
  await webkit.open(`${site}/lessons/the-loop/`);
  await webkit.find('button', 'Next');
  await webkit.click('The harness, because', '.option');
  await webkit.open(`${site}/hand-in/?lesson=the-loop`);
  await webkit.find('[data-paper=the-loop]', 'The harness, because');
  await webkit.type('input.field', '陳大文');
  const handIn = await webkit.download('Save the file', 'hand-in.json');

  await webkit.open(`${site}/class/`);
  await webkit.type('input[type=file]', handIn);
  // One of the lesson's two checks, at the first try too.
  expect(readFileSync(await webkit.download('Gradebook CSV', 'marks.csv'), 'utf8')).toMatch(/陳大文"?,50,50/);
});

test('a package sends its mark to the platform around it', async ({ webkit, port }) => {
  await webkit.open(`http://localhost:${port}/en/lessons/the-loop/plan/`);
  const files = unzipSync(readFileSync(await webkit.download('SCORM package', 'package.zip')));
  const write = (name, contents) => writeFileSync(test.info().outputPath(name), contents);
  write('lesson.html', files['index.html']);
  write('player.js', readFileSync('node_modules/scorm-again/dist/scorm12.min.js'));
  write(
    'index.html',
    `<!doctype html><meta charset="utf-8"><script src="player.js"></script>
    <script>window.moodle = new (${Moodle})(Scorm12API); window.API = moodle.open();</script>
    <iframe src="lesson.html" width="714" height="666"></iframe>`,
  );
  const server = createServer(sirv(test.info().outputDir));
  try {
    await webkit.open(`http://127.0.0.1:${await listening(server)}/`);
    await webkit.send('frame', { id: 0 });
    await webkit.find('button', 'Next');
    await webkit.click('The harness, because', '.option');
    await webkit.send('frame', { id: null });
    await expect.poll(() => webkit.run(() => window.moodle.report())).toMatchObject({ status: 'incomplete', mark: 50 });
  } finally {
    server.close().closeAllConnections();
  }
});
