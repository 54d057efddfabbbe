import { Command } from 'commander';
import { inspect, NOTHING_READ } from './inspect.ts';
import { printLines } from './terminal.ts';

// `inspect … | head` closes the pipe early, which is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const program = new Command('agent-loop-lab')
  .showHelpAfterError()
  // A shell pattern can turn a file's name into an unknown option, which the error repeats.
  .configureOutput({ outputError: (message) => printLines(process.stderr, [message.trim().replaceAll('\n', ' ')]) })
  .exitOverride(({ exitCode }) => process.exit(exitCode && NOTHING_READ));

program
  .command('inspect')
  .description('print the figures of dsh, Claude Code and Codex logs and of messages arrays')
  .argument('<path...>', 'files or folders; zstd and ZIP are unpacked')
  .option('--json', 'print every request as JSON')
  .action(async (paths: string[], options: { json?: boolean }) => {
    process.exitCode = await inspect(paths, options);
  });

await program.parseAsync();
