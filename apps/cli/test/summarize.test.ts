import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSummarizer, type Summary } from 'gistlens/node';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startHub } from '../../../packages/models/test/fake-hub.ts';
import { reportLines } from '../src/report.ts';
import { ALONE, FLOODS, gistlens, golden, PLAIN_SEARCH, scratch, TINY } from './support.ts';

const QUOTES = [...ALONE, '--style', 'quotes'];
const ACTIVE = /[^\P{Cc}\t\n]|\u202e/u;

test('the summary alone goes to standard output, and its sources to standard error', async () => {
  const args = ['summarize', ...FLOODS, ...QUOTES, '--focus', 'insurance'];
  const [plain, json] = [await gistlens(args), await gistlens([...args, '--json'])];
  const summary: Summary = JSON.parse(json.stdout);
  expect(summary.text).toContain('insurance');
  expect(plain).toMatchObject({ status: 0, stdout: `${summary.text}\n` });
  const [{ document, text }] = summary.sentences[0].sources;
  expect(plain.stderr).toContain(`  1. ${FLOODS[document]}  "${text.slice(0, 40)}`);
  expect(json.stderr).toBe('');
});

test('every flag of the search reaches the library', async () => {
  const flags =
    '--steering relattn --blend 0.3 --combine mean --min-tokens 9 --max-tokens 14 --beams 3 --no-early-stopping';
  const { stdout } = await gistlens([
    'summarize',
    ...FLOODS,
    ...TINY,
    '--focus',
    'rain',
    '--focus',
    'boats',
    '--json',
    ...flags.split(' '),
  ]);
  const summarizer = await createSummarizer({
    model: golden('tiny-bart'),
    finder: 'none',
    checker: 'none',
    backend: 'cpu',
    weights: 'f32',
  });
  onTestFinished(summarizer.dispose);
  const options = {
    steering: 'relattn',
    blend: 0.3,
    combine: 'mean',
    minTokens: 9,
    maxTokens: 14,
    beams: 3,
    earlyStopping: false,
  } as const;
  const { tokens, text } = await summarizer.summarize(
    FLOODS.map((path) => readFileSync(path, 'utf8')),
    { ...options, focus: ['rain', 'boats'] },
  );
  expect(JSON.parse(stdout)).toMatchObject({ tokens, text, backend: 'cpu' });
});

test('- reads standard input, and a notice is told on standard error', async () => {
  const stdin = readFileSync(FLOODS[0], 'utf8');
  const [piped, file] = [
    await gistlens(['summarize', '-', ...QUOTES], { stdin }),
    await gistlens(['summarize', FLOODS[0], ...QUOTES]),
  ];
  expect([piped.status, piped.stdout]).toEqual([0, file.stdout]);
  expect((await gistlens(['summarize', '-', ...QUOTES, '--focus', 'xylophone'], { stdin })).stderr).toContain(
    'notice (focus-not-found)',
  );
});

test('a source is placed by page or line, with the warnings of its sentence', () => {
  const source = { document: 0, start: 5, end: 9, text: 'Two.' };
  const warning = {
    code: 'unsupported-number',
    message: '3 is not in the source.',
    start: 0,
    end: 1,
    source: { ...source, document: 1, page: 7 },
  };
  const summary = {
    sentences: [
      { sources: [source], warnings: [warning] },
      { sources: [], warnings: [] },
    ],
  } as unknown as Summary;
  expect(
    reportLines(summary, [
      { name: 'a.txt', text: 'One.\nTwo.' },
      { name: 'b.pdf', text: '' },
    ]).slice(2),
  ).toEqual([
    '  1. a.txt:2  "Two."',
    '     warning (unsupported-number): 3 is not in the source.',
    '     compare b.pdf, page 7  "Two."',
    '  2. no source found',
  ]);
});

test('progress bars are drawn only on a terminal, and are gone at the end', async () => {
  const args = ['summarize', FLOODS[0], ...TINY, ...PLAIN_SEARCH, '--json'];
  const { stderr } = await gistlens(args, { isTTY: true });
  expect(stderr).toMatch(/Loading +\[#+\] 100%.*Writing/s);
  expect(stderr.split('\r\x1b[K').at(-1)).not.toMatch(/%/);
  expect((await gistlens(args)).stderr).not.toMatch(ACTIVE);
});

test('escape codes in a document, a file name, a focus or a flag never act, and JSON keeps them exactly', async () => {
  const codes = '\x1b[2J\x9b31m\u202e';
  const text = `The barrier failed ${codes} on Tuesday night. The council met on Friday to talk about the barrier.`;
  const path = join(scratch({ [`a${codes}.txt`]: text }), `a${codes}.txt`);
  const good = ['summarize', path, ...QUOTES, '--focus', `barrier ${codes}`];
  for (const args of [
    good,
    [...good, '--json'],
    ['summarize', `${path}.gone`],
    [...good, '--length', codes],
    [codes],
    ['summarize', path, '--model', codes],
  ]) {
    const { stdout, stderr } = await gistlens(args);
    expect(stdout + stderr).toMatch(/\[2J/);
    expect(stdout + stderr).not.toMatch(ACTIVE);
  }
  const [source] = JSON.parse((await gistlens([...good, '--json'])).stdout).sentences[0].sources;
  expect(source.text).toBe(text.slice(source.start, source.end));
});

test.each([
  [['gone.txt'], /gone\.txt: there is no such file/],
  [[golden('tiny-bart/model.safetensors')], /model\.safetensors is not a text file/],
  [['-'], /standard input is empty/],
  [['-', '-'], /given twice/],
  [[], /missing required argument/],
  [[FLOODS[0], '--fokus', 'a'], /--fokus/],
  [[FLOODS[0], '--length', 'tiny'], /--length/],
  [[FLOODS[0], '--strength', '0,5'], /--strength/],
  [[FLOODS[0], '--beams', '0'], /--beams/],
  [[FLOODS[0], '--blend', '0.2'], /--blend.*--steering/],
  [[FLOODS[0], '--min-tokens', '50', '--max-tokens', '20'], /--min-tokens.*--max-tokens/],
  [[FLOODS[0], '--model', 'bart-huge'], /--model bart-huge/],
])('summarize %j exits 2 and names the fault, before any download', async (args, message) => {
  const hub = await startHub({});
  vi.stubEnv('HF_ENDPOINT', hub.url);
  expect(await gistlens(['summarize', '--backend', 'cpu', ...args])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
  expect(hub.paths).toEqual([]);
});

test('a broken model exits 1', async () => {
  const model = scratch({ 'config.json': readFileSync(golden('tiny-bart/config.json')) });
  expect(await gistlens(['summarize', FLOODS[0], '--model', model, '--backend', 'cpu'])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/--model .*no weights/),
  });
});

test('help and the version go to standard output', async () => {
  expect(await gistlens(['summarize', '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--no-early-stopping'),
  });
  expect((await gistlens(['--version'])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});
