// The methods that need gradients: few-shot RelAttn, query-driven channels and PPLM.
import type { LearnOptions, SummarizeOptions } from 'gistlens';
import type { DataSet } from '../data/rows.ts';
import { amongUnrelated, MACDOC, NEWTS } from '../data/sets.ts';
import { focused } from '../papers/systems.ts';
import type { Experiment, System } from '../runs/runner.ts';
import { adapterOf } from './adapters.ts';

export const ADAPTER_ROWS = 40;
const QUESTION_ROWS = 24;
const PPLM_ROWS = 20;

/** Learns `course` on `from`, or on the set that it is run on, and summarizes with `using`. */
const adapted = (
  name: string,
  using: SummarizeOptions,
  course: { name?: string; from?: DataSet } & LearnOptions & { seed: number },
): System => ({
  name,
  async run({ bench, set, row, summarize }) {
    const { name: learned = name, from = set, ...options } = course;
    const adapter = await adapterOf(bench, set, { name: learned, set: from, options });
    return summarize({ ...set.search, focus: row.aspects, ...using, adapter });
  },
});

const RELATTN = { steering: 'relattn', combine: 'mean' } as const;
const PREFIX = { steering: 'prefix', combine: 'mean' } as const;

const SEEDS = [1, 2, 3];

export const ADAPTERS = SEEDS.map((seed) => adapted(`adapter-${seed}`, RELATTN, { ...RELATTN, seed }));
export const AUTO_ADAPTED = SEEDS.map((seed, index) =>
  adapted(`auto-adapter-${seed}`, {}, { ...RELATTN, seed, name: ADAPTERS[index].name }),
);
export const PREFIX_TRAINED = adapted('prefix-trained', PREFIX, { ...PREFIX, seed: 1 });

const ONE_IN_THREE = amongUnrelated('one-in-three', 3);

/** Learned from single articles, which the augmentation groups. */
const questioned = (name: string, combine: 'mean' | 'concat', learnShares = false) =>
  adapted(
    name,
    { steering: 'question', combine },
    { steering: 'question', combine, learnShares, seed: 1, from: MACDOC },
  );
const untuned = (combine: 'mean' | 'concat'): System => ({
  name: combine,
  run: (turn) => turn.summarize({ ...focused(turn), steering: 'question', combine }),
});

export const TUNED_CONCAT = questioned('concat-tuned', 'concat');
export const TUNED_MEAN = questioned('mean-tuned', 'mean');
export const TUNED_SHARES = questioned('mean-tuned-shares', 'mean', true);
const QUESTION_SYSTEMS = [untuned('concat'), TUNED_CONCAT, untuned('mean'), TUNED_MEAN, TUNED_SHARES];

export const PPLM: System = { name: 'pplm', run: (turn) => turn.summarize({ ...focused(turn), steering: 'pplm' }) };

const fewShot = (set: DataSet): Experiment => ({
  set,
  part: 'report',
  rows: ADAPTER_ROWS,
  systems: [...ADAPTERS, ...AUTO_ADAPTED, PREFIX_TRAINED],
});

export const LEARNING_EXPERIMENTS = {
  'macdoc-adapter': fewShot(MACDOC),
  'newts-adapter': fewShot(NEWTS),
  question: { set: ONE_IN_THREE, part: 'report', rows: QUESTION_ROWS, systems: QUESTION_SYSTEMS },
  pplm: { set: MACDOC, part: 'report', rows: PPLM_ROWS, systems: [PPLM] },
} satisfies Record<string, Experiment>;
