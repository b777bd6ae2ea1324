// What each weight format costs against f32: in ROUGE, and in how often it prefers the same next token when both are
// led along f32's summary. It drives the engine directly, so that one encoding serves both.

import { GistlensError } from '@gistlens/base/errors';
import { type Backend, beamSearch, forceTokens, type WeightFormat } from '@gistlens/engine';
import { openModel, type TextModel } from '@gistlens/models';
import { nodePlatform } from '@gistlens/summarizer/session/node-platform';
import type { DataSet } from '../data/rows.ts';
import { NEWTS } from '../data/sets.ts';
import { mean } from '../metrics/statistics.ts';
import { type Bench, type Experiment, runExperiment, type System, type Turn } from '../runs/runner.ts';
import type { Output } from '../runs/store.ts';
import { comparison } from '../runs/tables.ts';

/** One row for each article, with the references of all its topics, since no focus is given. */
const ARTICLES: DataSet = {
  ...NEWTS,
  name: 'formats',
  prepare: (rows) =>
    rows
      .filter((row, index) => row.group !== rows[index - 1]?.group)
      .map((row) => ({
        ...row,
        references: rows.flatMap((other) => (other.group === row.group ? other.references : [])),
      })),
};

interface Forced extends Output {
  /** The summary's tokens, and the likeliest token at each step along f32's. */
  tokens: number[];
  best: number[];
}

interface Loaded {
  text: TextModel;
  backend: Backend;
}

async function load(model: string, weights: WeightFormat): Promise<Loaded> {
  const platform = nodePlatform();
  const opened = await openModel(model, platform.host, { weights });
  try {
    return {
      text: opened.text(),
      backend: await (await (await platform.cpu()).create()).writer(opened.model, opened.tensors),
    };
  } finally {
    await opened.close();
  }
}

async function write({ row, set }: Turn, { text: model, backend }: Loaded, exact: Forced | undefined): Promise<Forced> {
  const { opening, closing } = model.tokenizer;
  const source = [...opening, ...model.tokenizer.encode(model.prefix + row.documents[0].trim())].slice(
    0,
    model.window - closing.length,
  );
  const channels = await backend.encode([[...source, ...closing]]);
  const steering = { channels, candidates: [{}] };
  const [[{ tokens }]] = await beamSearch(backend, steering, { ...model.search, ...set.search });
  const [{ best }] = await forceTokens(backend, steering, exact?.tokens ?? tokens);
  backend.release(channels[0]);
  const text = model.tokenizer.decode(tokens).trim();
  const agreement = 100 * mean(best.map((token, step) => Number(token === (exact?.best ?? best)[step])));
  return {
    text,
    tokens,
    best,
    figures: { agreement, sameText: text === (exact?.text ?? text) ? 100 : 0, steps: best.length },
  };
}

function systemFor(weights: WeightFormat): System & { unload(): Promise<void> } {
  let loaded: Loaded | undefined;
  return {
    name: weights,
    async run(turn) {
      const exact = turn.stored(SYSTEMS[0]) as Forced | undefined;
      if (!exact && weights !== 'f32')
        throw new GistlensError('input-invalid', "f32's summaries are not stored. Add --scratch NAME.");
      loaded ??= await load(turn.bench.model, weights);
      return write(turn, loaded, exact);
    },
    unload: async () => loaded?.backend.dispose(),
  };
}

const SYSTEMS = (['f32', 'f16', 'q8', 'q4'] as const).map(systemFor);
const EXPERIMENT: Experiment = { set: ARTICLES, part: 'report', rows: 8, systems: SYSTEMS };

/** One format at a time, so that only one is in memory. */
export async function runFormats(bench: Bench): Promise<void> {
  for (const system of SYSTEMS) await runExperiment(bench, { ...EXPERIMENT, systems: [system] }).finally(system.unload);
}

export const formatsReport = (bench: Bench): string =>
  comparison(bench, EXPERIMENT, {
    means: ['agreement', 'sameText', 'rouge1', 'rouge2', 'newPairs', 'steps'],
    gains: ['rouge1'],
    base: SYSTEMS[0],
  });
