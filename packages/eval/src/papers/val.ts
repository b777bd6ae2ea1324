// The paper's "Val": RelAttn with one fixed weight, picked on rows that share no article with those reported. The paper
// picks one for each set from 100 rows; here one serves both sets, from 30.
import { GistlensError } from '@gistlens/base/errors';
import { ONLINE_BLENDS } from '@gistlens/summarizer/papers/online-selection';
import type { DataSet } from '../data/rows.ts';
import { MACDOC, NEWTS } from '../data/sets.ts';
import { mean } from '../metrics/statistics.ts';
import type { Bench, Experiment, System } from '../runs/runner.ts';
import { scoredRows, valuesOf } from '../runs/tables.ts';
import { blendFigure, focused, ONLINE } from './systems.ts';

/** Online selection decodes all 30 weights in one batch, so it is the cheapest way to try them. */
export const validation = (set: DataSet): Experiment => ({ set, part: 'dev', rows: 15, systems: [ONLINE] });
export const VALIDATION = [NEWTS, MACDOC].map(validation);

/** The weight with the best mean ROUGE-1 on the validation rows scored so far; the smallest of equals. */
export function valWeight(bench: Bench, experiments = VALIDATION) {
  const scored = experiments.map((one) => ({ set: one.set, rows: scoredRows({ ...bench, rows: undefined }, one) }));
  const rows = scored.flatMap((one) => one.rows).length;
  if (rows === 0) return undefined;
  const tried = ONLINE_BLENDS.map((blend) => ({
    blend,
    rouge1: mean(scored.flatMap((one) => valuesOf(bench, one.set, one.rows, ONLINE, blendFigure(blend)) ?? [])),
  }));
  return { ...tried.reduce((best, next) => (next.rouge1 > best.rouge1 ? next : best)), rows };
}

export const VAL: System = {
  name: 'val',
  async run(turn) {
    const blend = valWeight(turn.bench)?.blend;
    if (!blend) throw new GistlensError('input-invalid', 'Val has no weight yet. Run the command val-weight first.');
    const decoded = turn.stored(ONLINE)?.summary?.candidates?.[ONLINE_BLENDS.indexOf(blend)];
    const output = decoded
      ? { text: decoded.text }
      : await turn.summarize({ ...focused(turn), steering: 'relattn', blend });
    return { ...output, figures: { blend } };
  },
};
