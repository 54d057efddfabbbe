// Reads the same files apart, as a large folder is, and together, so that a test can compare the two.
import { Folder } from '../../../src/logs/folder/folder.ts';
import { jobReader } from '../../../src/logs/folder/job.ts';
import { byPath, readFiles } from '../../../src/logs/read-files.ts';

/** A folder of `files` in which nothing counts as small. Its jobs and results are cloned, as between threads. */
export function folderOf(files, { digest = (recording) => recording, cores = 1, ...options } = {}) {
  const sourceOf = ({ index }) => files[index].source;
  const listed = (index) => ({ index, path: files[index].path, size: files[index].source.size });
  const threads = { cores, started: 0 };
  threads.start = () => {
    threads.started++;
    const read = jobReader(sourceOf, digest);
    return async (job, onRead) => structuredClone(await read(structuredClone(job), onRead));
  };
  const folder = new Folder({ sourceOf, digest, threads, smallBytes: 0, ...options });
  return {
    threads,
    read: () => folder.read([[...files.keys()].map(listed).sort(byPath)]),
    open: (key) => folder.open(key, ({ index }) => listed(index)),
  };
}

export async function bothWays(files) {
  const shown = new Map();
  const folder = folderOf(files, {
    onFound(found, withdrawn) {
      for (const key of withdrawn) shown.delete(key);
      for (const { key, row } of found) shown.set(key, row);
    },
  });
  const { sessions, passedOver, problems } = await folder.read();
  const opened = [];
  for (const { key } of sessions) opened.push(await folder.open(key));
  const apart = { recordings: sessions.map(({ row }) => row), passedOver, problems };
  return { apart, together: await readFiles(files), opened, shown, keys: sessions.map(({ key }) => key) };
}
