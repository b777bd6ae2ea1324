#!/usr/bin/env node
// The `gistlens` command.
import { run } from './program.ts';

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.stderr.write(`gistlens: Cannot write the output: ${error.message}\n`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

// Nobody is reading the notes any more, or they have no room. That is no reason to give up the work.
process.stderr.on('error', () => {});

process.exitCode = await run(process.argv.slice(2), process);
