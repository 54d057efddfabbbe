/** Writes a scenario's files, which are untrusted, to a real disk. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Scenario } from '#scenario/format/schema.ts';
import { diskCause, Refusal } from '../refusal.ts';

/** The most that common file systems allow in one name. */
const MOST_NAME_BYTES = 255;

/** Version control runs the commands that it finds in these. Windows also knows each by a short name. */
const REPOSITORY = /^(\.(GIT|HG|JJ|SVN)|(GIT|HG|JJ|SVN)~\d+)$/;

/** macOS ignores case and invisible characters; Windows ignores case, a stream after a colon, and final dots and spaces. */
const asDisksSee = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[. ]*(:.*)?$/s, '')
    .toUpperCase();

function objection(path: string, paths: readonly string[]): string | undefined {
  const names = path.split('/');
  const seen = names.map(asDisksSee);
  // To git, any folder with these two is a repository, whatever it is called.
  const refs = [...seen.slice(0, -1), 'REFS', ''].join('/');
  const isHead =
    seen.at(-1) === 'HEAD' && paths.some((other) => other.split('/').map(asDisksSee).join('/').startsWith(refs));
  if (isHead || seen.some((name) => REPOSITORY.test(name))) {
    return 'It belongs to a repository’s own files, which can make git and its like run commands. Take it out of the scenario.';
  }
  if (seen.includes(''))
    return 'Some systems read a part of it as "." or "..", which could leave the folder. Rename it.';
  if (names.some((name) => Buffer.byteLength(name) > MOST_NAME_BYTES)) {
    return `Its name is too long: a disk allows ${MOST_NAME_BYTES} bytes, and a Chinese character takes 3. Shorten it.`;
  }
  return undefined;
}

/** Refuses the files that must not, or cannot, be written. The format itself allows only plain relative paths. */
export function requireWritable({ files }: Scenario): void {
  const paths = Object.keys(files);
  const objections = paths.flatMap((path) => {
    const reason = objection(path, paths);
    return reason ? [`${path} cannot be written. ${reason}`] : [];
  });
  if (objections.length) throw new Refusal(...objections);
}

/** Writes all of the files or leaves none. The folder must be new, so that nothing is overwritten. */
export function writeWorkspace({ files }: Scenario, folder: string): void {
  try {
    mkdirSync(folder);
  } catch (error) {
    const cause = diskCause(error, { EEXIST: 'Name one that does not exist yet.' });
    throw new Refusal(`The folder ${folder} could not be made. ${cause}`);
  }
  for (const [path, text] of Object.entries(files)) {
    try {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text, { flag: 'wx' });
    } catch (error) {
      rmSync(folder, { recursive: true });
      const cause = diskCause(error, { EEXIST: 'This disk takes its name for that of another file. Rename one.' });
      throw new Refusal(`${path} cannot be written. ${cause}`);
    }
  }
}
