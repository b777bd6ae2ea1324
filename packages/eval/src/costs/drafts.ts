// What drafting copied runs saves an instruction model: the same summaries are written with drafts and without.
import type { Runtime } from '@gistlens/engine';
import { nodePlatform } from '@gistlens/summarizer/session/node-platform';
import { Session } from '@gistlens/summarizer/session/session';
import { startSummarizer } from '@gistlens/summarizer/summarizer';
import type { Summarizer } from 'gistlens';
import { MACDOC, NEWTS } from '../data/sets.ts';
import type { Bench, Experiment, System } from '../runs/runner.ts';
import { readScores, storeBeside } from '../runs/store.ts';
import { markdownTable } from '../runs/tables.ts';
import { optionsOf } from '../trust/experiments.ts';
import { QMSUM } from '../trust/sets.ts';

const MODEL = 'smollm2-360m';

const withoutDrafts = (runtime: Runtime): Runtime => ({
  ...runtime,
  causal: async (...all) => ({ ...(await runtime.causal(...all)), stepRows: 1 }),
});

function startPlain(model: string): Promise<Summarizer> {
  const platform = nodePlatform();
  async function cpu() {
    const { kind, create } = await platform.cpu();
    return { kind, create: async () => withoutDrafts(await create()) };
  }
  return startSummarizer(() => new Session({ ...platform, cpu }), { model, backend: 'cpu' });
}

let plain: Promise<Summarizer> | undefined;

const DRAFTS: System = {
  name: 'drafts',
  async run(turn) {
    plain ??= startPlain(turn.bench.model);
    const { summary } = await turn.summarize(optionsOf(turn));
    const without = await (await plain).summarize(turn.row.documents, optionsOf(turn));
    const [steps, plainSteps] = [summary, without].map(({ timings }) => timings.steps);
    return { text: summary.text, figures: { steps, plainSteps, sameText: Number(summary.text === without.text) } };
  },
};

export const DRAFT_EXPERIMENTS: Record<string, Experiment> = Object.fromEntries(
  [MACDOC, NEWTS, QMSUM].map((set) => [`drafts-${set.name}`, { set, part: 'report', rows: 4, systems: [DRAFTS] }]),
);

export function draftsReport(bench: Bench): string {
  const store = storeBeside(bench.store, `${MODEL}-q8`);
  const lines = Object.values(DRAFT_EXPERIMENTS).map((experiment) => {
    const scores = readScores(store, experiment.set, DRAFTS.name);
    const rows = [...scores.values()].map((row) => row.figures);
    const total = (figure: string) => rows.reduce((sum, row) => sum + row[figure], 0);
    const [steps, plainSteps] = [total('steps'), total('plainSteps')];
    const counts = [`${plainSteps}`, `${steps}`, (plainSteps / steps).toFixed(2)];
    return [experiment.set.name, ...counts, `${total('sameText')} of ${rows.length}`];
  });
  return markdownTable(['Set', 'Steps without drafts', 'With', 'Tokens a step', 'Same summary'], lines);
}
