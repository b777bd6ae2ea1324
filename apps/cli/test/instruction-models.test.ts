import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import type { AdapterInfo } from 'gistlens/node';
import { expect, test, vi } from 'vitest';
import { startHub } from '../../../packages/models/test/fake-hub.ts';
import { run } from '../src/program.ts';
import { writerOf } from '../src/writer.ts';
import { ALONE, FLOODS, gistlens, golden, PLAIN_SEARCH, scratch } from './support.ts';

const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const ON_CPU = [...ALONE, '--backend', 'cpu'];
const LLAMA = [...ON_CPU, '--model', golden('tiny-llama')];
const GGUF = golden('../../packages/models/test/fixtures/instruct/smollm/model.gguf');
const adapter = (model: string, steering: AdapterInfo['steering']) => ({ adapter: { model, steering, examples: 2 } });

test.each<[...Parameters<typeof writerOf>, string]>([
  [{}, {}, 'smollm2-1.7b'],
  [{ steering: 'relattn', combine: 'mean', blend: 0.1 }, {}, 'smollm2-1.7b'],
  [{}, { isLearning: true }, 'smollm2-1.7b'],
  [{ beams: 1 }, {}, 'bart-large-cnn'],
  [{ earlyStopping: false }, {}, 'bart-large-cnn'],
  [{ steering: 'pplm' }, {}, 'bart-large-cnn'],
  [{ seed: 0 }, { isLearning: true }, 'bart-large-cnn'],
  [{ steering: 'relattn' }, { isLearning: true }, 'bart-large-cnn'],
  [{}, { isLearning: true, hasCheckpoint: true }, 'bart-large-cnn'],
  [{}, adapter('a-folder', 'relattn'), 'bart-large-cnn'],
  [{}, adapter('t5-small', 'relattn'), 't5-small'],
  [{}, adapter('smollm2-360m', 'auto'), 'smollm2-360m'],
  [{ model: 'flan-t5-base' }, adapter('t5-small', 'relattn'), 'flan-t5-base'],
  [{ model: 'smollm2-135m', beams: 1 }, {}, 'smollm2-135m'],
])('the writer for the flags %j and %j is %s', (flags, clues, model) => {
  expect(writerOf(flags, clues)).toBe(model);
});

test.each([
  [['summarize', FLOODS[0], '--beams', '4'], '--beams'],
  [['learn', fixture('examples.jsonl'), '--epochs', '2'], '--epochs'],
])('%j is refused for an instruction model before its download, naming BART', async ([command, ...args], flag) => {
  const hub = await startHub({});
  vi.stubEnv('HF_ENDPOINT', hub.url);
  const out = command === 'learn' ? ['--out', join(scratch(), 'a.adapter')] : [];
  const { status, stderr } = await gistlens([command, ...args, ...out, '--model', 'smollm2-135m']);
  expect([status, hub.paths]).toEqual([2, []]);
  expect(stderr).toMatch(new RegExp(`takes no ${flag}.*--model bart-large-cnn`));
});

test('sentences are printed as they come, with no bar between them, and add up to the summary', async () => {
  const args = ['summarize', ...FLOODS, ...LLAMA, '--focus', 'hospital', '--focus', 'insurance'];
  const writes: { isResult: boolean; text: string }[] = [];
  await run(args, {
    stdin: Readable.from([]),
    stdout: { write: (text) => writes.push({ isResult: true, text }) },
    stderr: { write: (text) => writes.push({ isResult: false, text }), isTTY: true },
  });
  const [first, last] = [writes.findIndex((one) => one.isResult), writes.findLastIndex((one) => one.isResult)];
  const pieces = writes.slice(first, last + 1).map(({ text }) => text);
  expect(pieces.length).toBeGreaterThan(2);
  expect(pieces.join('')).toBe(`${JSON.parse((await gistlens([...args, '--json'])).stdout).text}\n`);
});

test('a GGUF file writes, and so does its pack', async () => {
  const out = join(scratch(), 'model');
  expect((await gistlens(['pack', GGUF, '--out', out])).stdout).toMatch(/^Packed model\.gguf in /);
  const tokensOf = async (model: string) => {
    const args = ['summarize', '-', ...ON_CPU, ...PLAIN_SEARCH, '--min-tokens', '8', '--json', '--model', model];
    return JSON.parse((await gistlens(args, { stdin: 'The river rose. The bridge is closed.' })).stdout).tokens;
  };
  const tokens = await tokensOf(GGUF);
  expect(tokens.length).toBeGreaterThan(5);
  expect(await tokensOf(out)).toEqual(tokens);
});

test('learn teaches without epochs, and says that the adapter holds the text of examples', async () => {
  const out = join(scratch(), 'a.adapter');
  const facts = ['The river rose by two metres on Monday.', 'The hospital moved its patients to a school.'];
  const stdin = facts
    .map((fact) => JSON.stringify({ documents: facts.join(' '), references: `In short: ${fact}` }))
    .join('\n');
  const { status, stdout, stderr } = await gistlens(['learn', '-', '--out', out, ...LLAMA, '--epochs', '2'], { stdin });
  expect([status, existsSync(`${out}.partial`)]).toEqual([0, false]);
  expect(stdout).toContain(`Wrote ${out}. ROUGE-1`);
  expect(stderr).toMatch(/--epochs had no effect.*notice \(adapter-holds-text\)/s);
  expect(readFileSync(out, 'utf8')).toContain(facts[0]);
  expect((await gistlens(['summarize', FLOODS[0], ...LLAMA, '--adapter', out])).stdout).toMatch(/^In short: /);
});

test('results that BART wrote as the default are finished by BART, and by no other model', async () => {
  vi.stubEnv('HF_ENDPOINT', (await startHub({})).url);
  const out = join(scratch(), 'out.jsonl');
  const stdin = '{"id": "a", "documents": "The river rose."}';
  // The fingerprint of this row with no flags, from when BART was the default.
  const line = { format: 'gistlens-batch', version: 2, id: 'a', text: 'It rose.', request: '5fefbc2cfe893b00' };
  writeFileSync(out, `${JSON.stringify(line)}\n`);
  const batch = (...flags: string[]) => gistlens(['batch', '-', '--out', out, ...flags], { stdin });
  expect(await batch()).toMatchObject({ status: 2, stderr: expect.stringContaining('other documents or options') });
  expect(await batch('--model', 'bart-large-cnn')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('1 of 1'),
  });
});
