import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LEASE } from '../../../packages/summarizer/test/jobs/texts.ts';
import { ALONE, gistlens, scratch } from './support.ts';

const QUOTES = [...ALONE, '--style', 'quotes'];
const files = () => {
  const at = scratch({ 'old.txt': LEASE, 'new.txt': LEASE.replace('£950', '£990') });
  return ['old.txt', 'new.txt'].map((name) => join(at, name));
};
const linesOf = (stdout) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('compare prints the change, and cites both files', async () => {
  const { status, stdout, stderr } = await gistlens(['compare', ...files()]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^- Altered in 1\.1 \(“950” to “990”\)[^\n]*\n$/)]);
  expect(stderr).toMatch(/new\.txt:3 .*\n.*old\.txt:3 /);
  expect(linesOf((await gistlens(['compare', ...files(), '--json'])).stdout)).toMatchObject([{ job: 'changes' }]);
});

test('ask answers a line at a time, in the light of the lines before it, until an empty one', async () => {
  const stdin = '\ufeffWho repairs the boiler?\r\nHow quickly?\r\n\r\nHow quickly?';
  const { status, stdout } = await gistlens(['ask', files()[0], ...QUOTES, '--length', 'short', '--json'], { stdin });
  expect(status).toBe(0);
  expect(linesOf(stdout).map(({ focus, text }) => [focus[0], text.includes('48 hours')])).toEqual([
    ['Who repairs the boiler?', true],
    ['How quickly?', true],
    ['How quickly?', false],
  ]);
});

test('ask goes on after a question that it refuses, and takes no file from standard input', async () => {
  const { status, stdout } = await gistlens(['ask', files()[0], ...QUOTES, '--json'], {
    stdin: `${'x'.repeat(1001)}\nboiler\n`,
  });
  expect([status, linesOf(stdout)]).toMatchObject([2, [{ error: { code: 'input-too-large' } }, { job: 'answer' }]]);
  expect((await gistlens(['ask', '-', ...QUOTES], { stdin: LEASE })).status).toBe(2);
});

test('summarize says which job it took, and takes another by name', async () => {
  const args = ['summarize', files()[0], ...QUOTES, '--focus', 'What are my obligations?'];
  const taken = await gistlens(args);
  expect([taken.stdout, taken.stderr]).toEqual([
    expect.stringMatching(/^Tenant\n- /),
    expect.stringContaining('Taken as the job "duties"'),
  ]);
  expect(linesOf((await gistlens([...args, '--job', 'answer', '--json'])).stdout)[0].job).toBe('answer');
});
