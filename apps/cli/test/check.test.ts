import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ALONE, gistlens, golden, scratch } from './support.ts';

const folder = () =>
  scratch({
    'summary.md': '- The fare will rise to **£12**.\n- The crossing takes 35 minutes.\n',
    'fares.txt': 'The fare will rise to £11.',
    'times.txt': 'The crossing takes 35 minutes.',
  });
const argsIn = (at) => ['check', join(at, 'summary.md'), '--against', join(at, 'fares.txt'), join(at, 'times.txt')];

test('check prints each sentence over its sources and warnings, and counts those in doubt', async () => {
  const { status, stdout, stderr } = await gistlens([...argsIn(folder()), ...ALONE]);
  expect(stdout).toMatch(/1\. The fare will rise to £12\.\n.*fares\.txt.*\n +warning \(unsupported-number\)/);
  expect(stdout).toMatch(/2\. The crossing takes 35 minutes\.\n.*times\.txt.*\n\n1 of 2 sentences in doubt\.\n$/);
  expect([status, stderr]).toEqual([0, expect.stringContaining('checker-missing')]);
});

test('check --json is a summary on one line, made with the models that were named', async () => {
  const models = ['--finder', golden('tiny-bert'), '--checker', golden('tiny-bert-nli'), '--backend', 'cpu'];
  const { stdout } = await gistlens([...argsIn(folder()), ...models, '--json']);
  expect(stdout.trimEnd()).not.toContain('\n');
  expect(JSON.parse(stdout)).toMatchObject({
    notices: [],
    sentences: [{}, { sources: [{ document: 1 }], warnings: [] }],
  });
});

test('check refuses bad input before it loads a model, and names the flag of a model that fails', async () => {
  const at = folder();
  const empty = await gistlens(['check', '-', '--against', join(at, 'fares.txt'), '--checker', 'nowhere'], {
    stdin: ' ',
  });
  expect([empty.status, empty.stderr]).toEqual([2, expect.not.stringContaining('nowhere')]);
  expect((await gistlens(['check', join(at, 'summary.md')])).status).toBe(2);
  const unknown = await gistlens([...argsIn(at), '--finder', 'none', '--checker', 'nowhere']);
  expect([unknown.status, unknown.stderr]).toEqual([2, expect.stringContaining('--checker nowhere')]);
});
