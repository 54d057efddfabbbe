import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { locales } from '#i18n/locales.ts';
import { WRITERS } from '#scenario/export/index.ts';
import { LOG_FORMATS } from '#session/formats.ts';
import { OVERVIEW_OPTIONS } from './overview-options.ts';
import { fromHere, Refusal, REFUSED } from './refusal.ts';
import { printLines } from './terminal.ts';

// `inspect … | head` closes the pipe early, which is no error.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

function portOption(usual: number): Option {
  const parse = (text: string) => {
    if (/^\d+$/.test(text) && Number(text) < 65536) return Number(text);
    throw new InvalidArgumentError('Use a number from 0 to 65535.');
  };
  return new Option('-p, --port <number>', 'the port; 0 takes any free one').default(usual).argParser(parse);
}

const localeOption = (about = 'the language of its texts') =>
  new Option('-l, --locale <locale>', about).choices(locales).default('en');

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

const FORMAT_NAMES = Object.values(LOG_FORMATS).map(({ name }) => name);

// This file is two folders deep both here and, once built, in the package.
const SITE = fileURLToPath(new URL('../../dist', import.meta.url));
const LESSONS = fileURLToPath(new URL('../../src/content/lessons', import.meta.url));

// Each command imports its own code, so that none waits for another's.
const program = new Command('agent-loop-lab')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError()
  // A shell pattern can turn a file's name into an unknown option, which the error repeats.
  .configureOutput({ outputError: (message) => printLines(process.stderr, [message.trim().replaceAll('\n', ' ')]) })
  .exitOverride(({ exitCode }) => process.exit(exitCode && REFUSED));

program
  .command('serve', { isDefault: true })
  .description('serve the course (the default)')
  .addOption(portOption(4321).env('PORT'))
  .option('--network', 'let other devices on the local network connect')
  .option('--site <folder>', 'serve this build in place of the installed one')
  .action(async (options) =>
    (await import('./serve-site.ts')).serveSite(options.site ? fromHere(options.site) : SITE, options),
  );

const inspect = program
  .command('inspect')
  .description(`print the figures of session logs (${FORMAT_NAMES.join(', ')})`)
  .argument('<path...>', 'files or folders; zstd and ZIP are unpacked')
  .option('--json', 'print every request as JSON')
  .option('--names', 'show names from the logs, such as titles, projects, files and tools; never in the JSON')
  .option(
    '--price <model=price>',
    'a listed model, or US$ per million tokens as input,read,write,output; repeatable',
    collect,
  )
  .action(async (paths, options) => (await import('./inspect.ts')).inspect(paths, options));
for (const option of OVERVIEW_OPTIONS) inspect.addOption(option);

const scenario = program.command('scenario').description('check, export or serve a scenario, or make one from a log');

scenario
  .command('check')
  .description('play every path of a scenario or of a unit’s lessons, and say where a file is wrong')
  .argument('<file...>')
  .action(async (files) => (await import('./scenario/check.ts')).check(files, LESSONS));

scenario
  .command('export')
  .description('write a run as a tool would have logged it')
  .argument('<file>')
  .addOption(new Option('-f, --format <format>', 'whose log').choices(Object.keys(WRITERS)).default('dsh'))
  .option('-o, --out <file>', 'in place of standard output; end it in .zstd or .zip to pack it')
  .option('--force', 'replace that file if it exists')
  .option('--path <number>', 'which path to take; 0 lists them', '1')
  .addOption(localeOption())
  .action(async (file, options) => (await import('./scenario/export.ts')).exportRun(file, options));

scenario
  .command('serve')
  .description('say its replies to a real harness, as a chat-completions endpoint on this computer')
  .argument('<file>')
  .addOption(portOption(4322))
  .option('--workspace <folder>', 'write its files to this new folder')
  .addOption(localeOption())
  .action(async (file, options) => (await import('./scenario/serve.ts')).serveScenario(file, options));

scenario
  .command('from-log')
  .description('make a scenario from turns of a session log, with stand-ins for what the privacy scan finds')
  .argument('<path...>', 'files or folders, as for inspect')
  .requiredOption('-o, --out <file>', 'the YAML file to write')
  .option('--force', 'replace that file if it exists')
  .option('--turns <list>', 'such as 2 or 1-3,5; all by default')
  .option('--session <number>', 'which session, if there are several; numbered as by inspect')
  .option('--replace <word=stand-in>', 'also replace this throughout, in any case; repeatable', collect)
  .addOption(localeOption('the language of its own remarks'))
  .action(async (paths, options) => (await import('./scenario/from-log.ts')).fromLog(paths, options));

scenario
  .command('schema')
  .description('print the format as JSON Schema, for an editor')
  .action(async () => {
    const { scenarioJsonSchema } = await import('#scenario/format/json-schema.ts');
    printLines(process.stdout, JSON.stringify(scenarioJsonSchema(), null, 2).split('\n'));
  });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  printLines(process.stderr, error.lines);
  process.exitCode = REFUSED;
}
