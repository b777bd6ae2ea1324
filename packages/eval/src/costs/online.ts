// What online selection costs against 30 separate runs of RelAttn, in processor time.
import { GistlensError } from '@gistlens/base/errors';
import { ONLINE_BLENDS } from '@gistlens/summarizer/papers/online-selection';
import type { SummarizeOptions } from 'gistlens';
import { MACDOC, NEWTS } from '../data/sets.ts';
import { focused } from '../papers/systems.ts';
import { type Bench, type Experiment, rowsOf, type System } from '../runs/runner.ts';
import { readScores } from '../runs/store.ts';
import { markdownTable } from '../runs/tables.ts';
import { timed } from '../runs/timed.ts';

const ONLINE_COST: System = {
  name: 'online-cost',
  async run(turn) {
    const summarizer = await turn.bench.summarizer();
    const measure = (options: SummarizeOptions) =>
      timed(() => summarizer.summarize(turn.row.documents, { ...focused(turn), ...options }));
    const cold = await measure({ steering: 'relattn', blend: ONLINE_BLENDS[0] });
    if (cold.result.timings.encodedTokens === 0) {
      throw new GistlensError('input-invalid', 'The article was already encoded. Run this experiment alone.');
    }
    const separate = [];
    for (const blend of ONLINE_BLENDS) separate.push(await measure({ steering: 'relattn', blend }));
    const batch = await measure({ steering: 'online' });
    const figures = {
      encodeSeconds: cold.seconds - separate[0].seconds,
      separateSeconds: separate.reduce((sum, { seconds }) => sum + seconds, 0),
      batchSeconds: batch.seconds,
      sameTexts: separate.filter(({ result }, index) => result.text === batch.result.candidates?.[index].text).length,
    };
    return { text: batch.result.text, figures };
  },
};

export const ONLINE_COST_EXPERIMENTS: Record<string, Experiment> = Object.fromEntries(
  [NEWTS, MACDOC].map((set) => [`${set.name}-online-cost`, { set, part: 'report', rows: 1, systems: [ONLINE_COST] }]),
);

export function onlineCostReport(bench: Bench): string {
  const lines = Object.values(ONLINE_COST_EXPERIMENTS).flatMap((experiment) =>
    rowsOf(bench, experiment).flatMap(({ id }) => {
      const figures = readScores(bench.store, experiment.set, ONLINE_COST.name).get(id)?.figures;
      if (!figures) return [];
      const { encodeSeconds, separateSeconds, batchSeconds, sameTexts } = figures;
      const online = encodeSeconds + batchSeconds;
      const against = (encodings: number) => {
        const seconds = encodings * encodeSeconds + separateSeconds;
        return `${seconds.toFixed(0)} s (${(online / seconds).toFixed(2)})`;
      };
      return [[id, `${online.toFixed(0)} s`, against(ONLINE_BLENDS.length), against(1), `${sameTexts}`]];
    }),
  );
  if (lines.length === 0) return 'Not yet run.';
  return markdownTable(['Row', 'Online selection', '30 separate runs', '30 runs, one encoding', 'Same texts'], lines);
}
