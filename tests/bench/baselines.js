// The least that any reader must do, and what fzstd does as documented. Both run in a Worker, as the viewer does.
import { readFileSync } from 'node:fs';

/** Splits bytes on newlines, then decodes and parses each line. It keeps nothing. */
async function bareLoop(files) {
  const decoder = new TextDecoder();
  let lines = 0;
  for (const file of files) {
    const reader = file.stream().getReader();
    let carried = [];
    const parse = (last) => {
      let line = last;
      if (carried.length) {
        line = new Uint8Array(carried.reduce((length, piece) => length + piece.length, last.length));
        [...carried, last].reduce((offset, piece) => (line.set(piece, offset), offset + piece.length), 0);
        carried = [];
      }
      if (line.length && JSON.parse(decoder.decode(line))) lines++;
    };
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      let start = 0;
      for (let end; (end = next.value.indexOf(10, start)) >= 0; start = end + 1) parse(next.value.subarray(start, end));
      carried.push(next.value.subarray(start));
    }
    parse(new Uint8Array(0));
  }
  return lines;
}

async function fzstdAlone([file]) {
  return self.fzstd.decompress(new Uint8Array(await file.arrayBuffer())).length;
}

const baseline = (name, run, library = '') => ({
  name,
  source: `${library}\nonmessage = async ({ data }) => postMessage(await (${run})(data));`,
});

export const baselines = {
  bareLoop: baseline('bare loop', bareLoop),
  fzstd: baseline('fzstd.decompress', fzstdAlone, readFileSync('node_modules/fzstd/umd/index.js', 'utf8')),
};

/** Milliseconds from choosing the file to the Worker's answer. */
export const timeBaseline = (site, { source }, log) =>
  site.withPage(async (page) => {
    await page.setContent(`<input type="file" ${log.sessions ? 'webkitdirectory' : ''}>`);
    await page.evaluate((code) => {
      window.timing = new Promise((resolve, reject) => {
        document.onchange = ({ target }) => {
          const startMs = performance.now();
          const worker = new Worker(URL.createObjectURL(new Blob([code])));
          worker.onmessage = ({ data }) =>
            data ? resolve(performance.now() - startMs) : reject(new Error('Read nothing.'));
          worker.onerror = reject;
          worker.postMessage([...target.files]);
        };
      });
    }, source);
    await page.setInputFiles('input', log.path);
    return page.evaluate(() => window.timing);
  });
