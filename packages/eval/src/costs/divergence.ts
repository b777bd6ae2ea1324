// What each weight format costs an instruction model: how far its next-token distribution is from f32's, when both are
// led along a reference answer. The CPU backends round activations differently, so each is measured.

import { basename } from 'node:path';
import { GistlensError } from '@gistlens/base/errors';
import type { CausalBackend, Runtime, WeightFormat } from '@gistlens/engine';
import { dialogues } from '@gistlens/engine/dialogue';
import { createWasmRuntime } from '@gistlens/engine/wasm';
import { type ChatModel, openWriter } from '@gistlens/models';
import { nodePlatform } from '@gistlens/summarizer/session/node-platform';
import type { DataSet, Row } from '../data/rows.ts';
import { MACDOC } from '../data/sets.ts';
import { mean } from '../metrics/statistics.ts';
import { type Bench, rowsOf } from '../runs/runner.ts';
import { addScores, forget, readScores, type Store, storeBeside } from '../runs/store.ts';
import { markdownTable } from '../runs/tables.ts';

const ANSWERS: DataSet = {
  ...MACDOC,
  name: 'divergence',
  prepare: (all) =>
    all.filter((row) => row.aspects.length > 0).filter((row, index, rows) => row.group !== rows[index - 1]?.group),
};
const ROWS = 6;
const PASSAGES = 3;
const REPORTED_MODELS = ['smollm2-360m', 'smollm2-1.7b'];

const BACKENDS = { native: 'native', wasm: 'WebAssembly', relaxed: 'WebAssembly, relaxed SIMD' };

interface Format {
  backend: keyof typeof BACKENDS;
  weights: WeightFormat;
}

const EXACT: Format = { backend: 'native', weights: 'f32' };
const FORMATS: Format[] = [
  { backend: 'native', weights: 'f16' },
  { backend: 'native', weights: 'q8' },
  { backend: 'wasm', weights: 'q8' },
  { backend: 'native', weights: 'q4' },
  { backend: 'wasm', weights: 'q4' },
  { backend: 'relaxed', weights: 'q8' },
];
const nameOf = ({ backend, weights }: Format) => `${backend}-${weights}`;
export const DIVERGENCE_SYSTEMS = Object.fromEntries(FORMATS.map((format) => [nameOf(format), format]));

/** By the model alone, since every format is run whatever `--weights` says. */
const storeOf = ({ store }: Bench, model: string): Store => storeBeside(store, basename(model));

/** The article's sentences that have most of the reference's words, as a finder might choose them. */
function passagesOf({ documents, references }: Row): string[] {
  const wordsOf = (text: string) => new Set(text.toLowerCase().match(/\w{4,}/g));
  const wanted = wordsOf(references[0]);
  const overlap = (sentence: string) => [...wordsOf(sentence)].filter((word) => wanted.has(word)).length;
  const sentences = documents[0].split('\n');
  return sentences.sort((a, b) => overlap(b) - overlap(a)).slice(0, PASSAGES);
}

/** The logits before each token of the reference. */
async function forcedLogits(open: ReturnType<typeof dialogues>, chat: ChatModel, row: Row): Promise<Float32Array[]> {
  const { encode } = chat.tokenizer;
  const answer = encode(row.references[0]);
  const question = `Summarize what these passages say about: ${row.aspects.join(', ')}.`;
  const prompt = chat.prompt([{ role: 'user', content: '' }], question);
  const channels = passagesOf(row).map((passage) => encode(`${passage}\n\n`));
  const dialogue = await open({ ...prompt, channels, maxTokens: answer.length });
  try {
    const steps: Float32Array[] = [];
    for (const length of answer.keys()) steps.push(await dialogue.logits(answer.slice(0, length)));
    return steps;
  } finally {
    dialogue.dispose();
  }
}

async function runtimeOf({ backend }: Format): Promise<Runtime> {
  if (backend === 'wasm') return createWasmRuntime();
  if (backend === 'relaxed') {
    const runtime = await createWasmRuntime({ relaxed: true });
    if (runtime.roundsToBytes) return runtime;
    throw new GistlensError(
      'backend-unavailable',
      'This needs Node 24 or later, and a processor with AVX-VNNI or an ARM one.',
    );
  }
  const cpu = await nodePlatform().cpu();
  if (cpu.kind === 'native') return cpu.create();
  throw new GistlensError('backend-unavailable', 'This measurement needs the package "onnxruntime-node".');
}

/** `[rows][steps]`. The model is unloaded afterwards, so that only one format is in memory. */
async function logitsIn(format: Format, model: string, rows: readonly Row[]): Promise<Float32Array[][]> {
  const runtime = await runtimeOf(format);
  const opened = await openWriter(model, nodePlatform().host, { weights: format.weights });
  let backend: CausalBackend | undefined;
  try {
    if (!('chat' in opened))
      throw new GistlensError('option-invalid', `${model} is no instruction model. Name one with --model.`);
    backend = await runtime.causal(opened.model, opened.tensors);
    const [open, chat] = [dialogues(backend, 0), await opened.chat()];
    const all: Float32Array[][] = [];
    for (const row of rows) all.push(await forcedLogits(open, chat, row));
    return all;
  } finally {
    await backend?.dispose();
    await runtime.dispose();
    await opened.close();
  }
}

function distribution(logits: Float32Array) {
  const peak = logits.reduce((a, b) => Math.max(a, b));
  const logTotal = peak + Math.log(logits.reduce((sum, value) => sum + Math.exp(value - peak), 0));
  return { best: logits.indexOf(peak), logProbs: Float64Array.from(logits, (value) => value - logTotal) };
}

/** Means over the steps: KL(exact || found), and how often both have the same best token, in percent. */
export function divergenceOf(exact: readonly Float32Array[], found: readonly Float32Array[]) {
  const steps = exact.map((logits, step) => {
    const [p, q] = [distribution(logits), distribution(found[step])];
    const nats = p.logProbs.reduce((sum, logProb, token) => sum + Math.exp(logProb) * (logProb - q.logProbs[token]), 0);
    return { nats, isSame: p.best === q.best };
  });
  return {
    millinats: 1000 * mean(steps.map(({ nats }) => nats)),
    agreement: 100 * mean(steps.map(({ isSame }) => Number(isSame))),
    steps: steps.length,
  };
}

/** f32's logits are too many to store, so it is run again whenever a format lacks a row. */
export async function runDivergence(bench: Bench, formats: readonly Format[], fresh: readonly string[]): Promise<void> {
  const store = storeOf(bench, bench.model);
  const rows = rowsOf(bench, { set: ANSWERS, part: 'dev', rows: ROWS, systems: [] });
  let exact: Float32Array[][] | undefined;
  for (const format of formats) {
    const name = nameOf(format);
    if (fresh.includes(name)) forget(store, ANSWERS, name);
    if (rows.every(({ id }) => readScores(store, ANSWERS, name).has(id))) continue;
    exact ??= await logitsIn(EXACT, bench.model, rows);
    for (const [index, found] of (await logitsIn(format, bench.model, rows)).entries())
      addScores(store, ANSWERS, name, rows[index], divergenceOf(exact[index], found));
    bench.log(`${ANSWERS.name} ${name}: ${rows.length} rows`);
  }
}

export function divergenceReport(bench: Bench): string {
  const lines = REPORTED_MODELS.flatMap((model) =>
    FORMATS.flatMap((format) => {
      const rows = [...readScores(storeOf(bench, model), ANSWERS, nameOf(format)).values()].map((row) => row.figures);
      if (rows.length === 0) return [];
      const steps = rows.reduce((sum, row) => sum + row.steps, 0);
      const perStep = (figure: string) => rows.reduce((sum, row) => sum + row[figure] * row.steps, 0) / steps;
      const figures = [(perStep('millinats') / 1000).toFixed(4), perStep('agreement').toFixed(1), String(steps)];
      return [[model, format.weights, BACKENDS[format.backend], ...figures]];
    }),
  );
  return markdownTable(['Model', 'Weights', 'Backend', 'KL from f32, nats', 'Same best token, %', 'Tokens'], lines);
}
