import { spawnSync } from 'node:child_process';

/** The resident size of these processes together. One that has ended counts as nothing. */
export const residentBytes = (ids) =>
  spawnSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' })
    .stdout.split('\n')
    .reduce((bytes, kib) => bytes + kib * 1024, 0);

/** The most that it reaches until `work` settles. */
export async function peakBytesWhile(ids, work) {
  let peak = residentBytes(ids);
  const sampler = setInterval(() => (peak = Math.max(peak, residentBytes(ids))), 50);
  await work.finally(() => clearInterval(sampler));
  return peak;
}
