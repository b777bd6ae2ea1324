// gistlens models [list | remove]
import { GistlensError } from '@gistlens/base/errors';
import { nodeHost } from '@gistlens/models/node';
import type { Command } from 'commander';
import { ENCODERS, eraseModels, listModels, MODELS, removeModel } from 'gistlens/node';
import { formatBytes, inertJson, oneLine, type Terminal } from '../terminal.ts';

function table(rows: string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows
    .map((row) => `  ${row.map((cell, column) => oneLine(cell).padEnd(widths[column])).join('  ')}`.trimEnd())
    .join('\n');
}

async function list(json: boolean | undefined, terminal: Terminal): Promise<void> {
  const stored = await listModels();
  const named = [...MODELS.map((model) => ({ ...model, role: 'writer' })), ...ENCODERS].map(
    ({ name, role, repository, downloadBytes }) => ({
      name,
      role,
      repository,
      downloadBytes: downloadBytes?.hub,
    }),
  );
  if (json) return terminal.print(inertJson({ stored, named }));
  const storedRows = stored.map(({ name, weights, bytes, id }) => [name, weights, formatBytes(bytes), id]);
  terminal.print(`Stored in ${nodeHost().modelsPath}:`);
  terminal.print(stored.length > 0 ? table([['NAME', 'WEIGHTS', 'SIZE', 'ID'], ...storedRows]) : '  nothing');
  const namedRows = named.map(({ name, role, repository, downloadBytes }) => [
    name,
    repository,
    downloadBytes ? formatBytes(downloadBytes) : '',
    role,
  ]);
  terminal.print(`\nAvailable by name:\n${table([['NAME', 'CHECKPOINT', 'DOWNLOAD', 'ROLE'], ...namedRows])}`);
}

async function remove(wanted: string[], all: boolean | undefined, terminal: Terminal): Promise<void> {
  if (Boolean(all) === wanted.length > 0)
    throw new GistlensError('option-invalid', 'Give either the models to remove, or --all.');
  const stored = await listModels();
  const unknown = wanted.find((each) => !stored.some(({ id, name }) => each === id || each === name));
  if (unknown !== undefined) {
    throw new GistlensError('model-unknown', `No stored model is called "${unknown}". \`gistlens models\` lists them.`);
  }
  for (const { id, name, weights, bytes } of stored) {
    if (!all && !wanted.includes(id) && !wanted.includes(name)) continue;
    await removeModel(id);
    terminal.print(oneLine(`Removed ${name} in ${weights} (${formatBytes(bytes)})`));
  }
  if (all) await eraseModels();
}

export function addModels(program: Command, terminal: Terminal): void {
  const models = program.command('models').description('list and remove stored models');
  models
    .command('list', { isDefault: true })
    .description('list the stored models, and those that load by name')
    .option('--json', 'print the lists as JSON')
    .action(({ json }) => list(json, terminal));
  models
    .command('remove')
    .description('remove stored models')
    .argument('[models...]', 'ids; or names, which stand for all their formats')
    .option('--all', 'remove every model, and every unfinished download')
    .action((wanted: string[], { all }) => remove(wanted, all, terminal));
}
