// The default method under an instruction model, beside quotes within the same token limits.
import { availableParallelism } from 'node:os';
import { createWasmRuntime } from '@gistlens/engine/wasm';
import { nodeThreads } from '@gistlens/engine/wasm/node-threads';
import { nodePlatform } from '@gistlens/summarizer/session/node-platform';
import { Session } from '@gistlens/summarizer/session/session';
import { startSummarizer } from '@gistlens/summarizer/summarizer';
import type { Summarizer, Summary } from 'gistlens';
import { DUC, MACDOC, NEWTS, REPORT_ROWS } from '../data/sets.ts';
import type { Experiment, System } from '../runs/runner.ts';
import type { Output } from '../runs/store.ts';
import { AUTO, optionsOf, QUOTES } from '../trust/experiments.ts';
import { QMSUM, SQUALITY } from '../trust/sets.ts';

const counted = (summary: Summary): Output => ({
  text: summary.text,
  summary,
  figures: { shown: summary.sentences.length, quoted: summary.sentences.filter(({ isWritten }) => !isWritten).length },
});

export const WRITTEN: System = {
  name: AUTO.name,
  run: async (turn) => counted((await turn.summarize(optionsOf(turn))).summary),
};

let inWasm: Promise<Summarizer> | undefined;

/** On the kernels that a browser without WebGPU runs. */
export const WRITTEN_IN_WASM: System = {
  name: 'auto-wasm',
  async run(turn) {
    const create = () => createWasmRuntime({ threads: nodeThreads(availableParallelism()) });
    const connect = () => new Session({ ...nodePlatform(), cpu: async () => ({ kind: 'wasm', create }) });
    inWasm ??= startSummarizer(connect, { model: turn.bench.model, backend: 'cpu' });
    return counted(await (await inWasm).summarize(turn.row.documents, optionsOf(turn)));
  },
};

const systems = [WRITTEN, QUOTES];

export const WRITING_EXPERIMENTS = {
  'write-qmsum': { set: QMSUM, part: 'report', rows: REPORT_ROWS, systems },
  // Its report half has 50 rows.
  'write-squality': { set: SQUALITY, part: 'report', systems },
  'write-macdoc': { set: MACDOC, part: 'report', rows: REPORT_ROWS, systems },
  'write-newts': { set: NEWTS, part: 'report', rows: REPORT_ROWS, systems },
  'write-duc': { set: DUC, part: 'report', systems },
} satisfies Record<string, Experiment>;

export const WASM_EXPERIMENT: Experiment = { set: QMSUM, part: 'report', rows: 12, systems: [WRITTEN_IN_WASM] };
