import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { gistlens, golden, scratch, TINY } from './support.ts';

const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const USING = [...TINY, ...'--steering relattn --combine mean --beams 2 --min-tokens 3 --max-tokens 10'.split(' ')];
const COURSE = [...USING, ...'--epochs 24 --rank 8 --rate 4'.split(' ')];
const EXAMPLES = fixture('examples.jsonl');
const summarize = (...flags: string[]) =>
  gistlens(['summarize', '-', '--focus', 'town', ...USING, ...flags], { stdin: 'The town hall opened again.' });

test('learn shows the loss, and writes an adapter that summarize and batch use', async () => {
  const folder = scratch();
  const out = join(folder, 'new/a.adapter');
  const { status, stdout, stderr } = await gistlens(['learn', EXAMPLES, '--out', out, ...COURSE]);
  expect(status).toBe(0);
  expect(stderr).toMatch(/^Epoch 0: validation loss [\d.]+\nEpoch 1: training loss [\d.]+, validation loss/);
  expect(stdout).toMatch(/ROUGE-1 on validation: [\d.]+ without it, [\d.]+ with it/);
  expect(existsSync(`${out}.partial`)).toBe(false);
  expect((await summarize()).stdout).not.toContain('river');
  expect((await summarize('--adapter', out)).stdout).toContain('river');

  const batch = (...flags: string[]) =>
    gistlens(['batch', EXAMPLES, '--out', join(folder, 'out.jsonl'), ...USING, ...flags]);
  expect((await batch('--adapter', out)).status).toBe(0);
  expect((await batch()).stderr).toContain('other documents or options');
});

test('a stored adapter and a stored checkpoint of version 1 open', async () => {
  expect((await summarize('--adapter', fixture('v1.adapter'))).stdout).toContain('river');
  const out = join(scratch(), 'a.adapter');
  copyFileSync(fixture('v1.adapter.partial'), `${out}.partial`);
  const { stderr } = await gistlens(['learn', EXAMPLES, '--out', out, ...COURSE]);
  expect(stderr).toMatch(/^Going on from .*\nEpoch 21: /);
  expect((await summarize('--adapter', out)).stdout).toContain('river');
});

test('examples need no id, and may be saved with a byte-order mark and CRLF', async () => {
  const row = '{"documents": "Rain fell.", "references": "Rain."}\r\n';
  const out = join(scratch(), 'a.adapter');
  const args = ['learn', '-', '--out', out, '--epochs', '1', '--json', ...USING];
  const { stdout } = await gistlens(args, { stdin: `\ufeff${row}\r\n${row}` });
  expect(JSON.parse(stdout)).toMatchObject({ epochs: { length: 2 }, comparisons: [{ example: 1 }] });
});

test.each([
  ['{"documents": ["A."]}', [], 'line 1: "references" is missing'],
  ['{"documents": "A.", "references": "B."}', [], 'two examples'],
  ['{"documents": "A.", "references": "B."}\n\n{"documents": "A.", "references": []}', [], 'line 3: It has no summary'],
  [readFileSync(EXAMPLES, 'utf8'), ['--validation', '9'], '--validation leaves none'],
  [readFileSync(EXAMPLES, 'utf8'), ['--step-size', '0.1'], '--step-size'],
  [readFileSync(EXAMPLES, 'utf8'), ['--steering', 'question'], 'each need 3'],
  ['{"documents": "A.", "references": "B."}\n'.repeat(2), ['--rank', '0'], 'no example has a focus'],
  [readFileSync(EXAMPLES, 'utf8'), ['--out', ''], '--out is empty'],
  [readFileSync(EXAMPLES, 'utf8'), ['--rate', '200'], 'up to 100'],
])('bad examples or flags, case %#, are refused before any model is loaded', async (stdin, flags, message) => {
  const out = join(scratch(), 'a.adapter');
  const { status, stderr } = await gistlens(['learn', '-', '--out', out, '--model', 'nowhere', ...flags], { stdin });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('a checkpoint of another run is set aside at once, and a file that is no checkpoint is left alone', async () => {
  const out = join(scratch(), 'a.adapter');
  const learn = () => gistlens(['learn', EXAMPLES, '--out', out, ...USING, '--epochs', '1']);
  writeFileSync(`${out}.partial`, 'Notes.');
  expect(await learn()).toMatchObject({ status: 2, stderr: expect.stringContaining(`${out}.partial is in the way`) });
  expect(readFileSync(`${out}.partial`, 'utf8')).toBe('Notes.');
  copyFileSync(fixture('v1.adapter.partial'), `${out}.partial`);
  expect(await learn()).toMatchObject({ status: 0, stderr: expect.stringMatching(/starts afresh\.\nEpoch 0/) });
  expect(readFileSync(`${out}.partial.1`).equals(readFileSync(fixture('v1.adapter.partial')))).toBe(true);
});

test('an adapter of another steering is refused before any model is loaded', async () => {
  const flags = ['--model', 'nowhere', '--adapter', fixture('v1.adapter'), '--steering', 'prefix'];
  const { status, stdout, stderr } = await gistlens(['batch', EXAMPLES, ...flags]);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining('with --steering set to relattn')]);
});

test('learn never replaces a file that is no adapter, and --adapter refuses one', async () => {
  const path = join(scratch(), 'notes.txt');
  writeFileSync(path, 'Notes.');
  expect(await gistlens(['learn', EXAMPLES, '--out', path, ...COURSE])).toMatchObject({ status: 2 });
  expect(readFileSync(path, 'utf8')).toBe('Notes.');
  expect(await summarize('--adapter', path)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`--adapter ${path}: This is not`),
  });
});

test('a worse adapter goes beside a better one unless --replace is given, and a better one takes its place', async () => {
  const out = join(scratch(), 'a.adapter');
  const good = readFileSync(fixture('v1.adapter'));
  writeFileSync(out, good);
  const learnBadly = (...flags: string[]) =>
    gistlens(['learn', EXAMPLES, '--out', out, ...USING, '--epochs', '1', ...flags]);
  const { status, stdout, stderr } = await learnBadly();
  expect([status, readFileSync(out).equals(good)]).toEqual([0, true]);
  expect(stderr).toContain(`${out} is better, and is kept: ROUGE-1 100.0 against`);
  expect(stdout).toContain(`Wrote ${out}.1,`);
  expect(JSON.parse((await learnBadly('--replace', '--json')).stdout).keptEarlier).toBe(false);
  expect(readFileSync(out).equals(readFileSync(`${out}.1`))).toBe(true);
  await gistlens(['learn', EXAMPLES, '--out', out, ...COURSE]);
  expect((await summarize('--adapter', out)).stdout).toContain('river');
  expect(readFileSync(out, 'latin1')).toContain(String.raw`\"model\":\"tiny-bart\"`);
});

test.each([
  [['--model', golden('../../packages/models/test/fixtures/v5/bart')], 'was learned on'],
  [['--steering', 'prefix'], '--steering set to relattn'],
])('an adapter that cannot be compared under %j is not replaced, and no time is spent', async (flags, reason) => {
  const out = join(scratch(), 'a.adapter');
  copyFileSync(fixture('v1.adapter'), out);
  const { status, stderr } = await gistlens(['learn', EXAMPLES, '--out', out, ...USING, ...flags]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(new RegExp(`^gistlens: .*${reason}.*--replace`))]);
  expect(readFileSync(out).equals(readFileSync(fixture('v1.adapter')))).toBe(true);
});

test('an adapter of a later version is bad input, and is not written over', async () => {
  const path = join(scratch(), 'a.adapter');
  const later = readFileSync(fixture('v1.adapter'), 'latin1').replace('"version":"1"', '"version":"9"');
  writeFileSync(path, later, 'latin1');
  const refused = { status: 2, stderr: expect.stringContaining('Update gistlens') };
  expect(await summarize('--adapter', path)).toMatchObject(refused);
  expect(await gistlens(['batch', EXAMPLES, ...USING, '--adapter', path])).toMatchObject(refused);
  expect(await gistlens(['learn', EXAMPLES, '--out', path, ...USING])).toMatchObject(refused);
  expect(readFileSync(path, 'latin1')).toBe(later);
});

test('learning says which examples come from files that were not read whole', async () => {
  const unread = [{ kind: 'scan', message: 'Page 2 is a scan.', share: 0.5 }];
  const rows = [{ text: 'Rain fell.' }, { text: 'Snow fell.', unread }];
  const stdin = rows.map((document) => JSON.stringify({ documents: [document], references: 'It fell.' })).join('\n');
  const out = join(scratch(), 'a.adapter');
  const { stderr } = await gistlens(['learn', '-', '--out', out, '--epochs', '1', ...USING], { stdin });
  expect(stderr).toMatch(/notice \(input-unread\): .* of example 2\./);
});
