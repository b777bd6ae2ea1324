// Whether a new adapter should take an earlier one's place. The scores in their files may come from different examples,
// so both are tried on this run's.
import { GistlensError } from '@gistlens/base/errors';
import { likeness } from '@gistlens/summarizer/learning/compare';
import type { Example, Learning, SummarizeOptions, Summarizer } from 'gistlens/node';
import type { EarlierAdapter } from './adapter-files.ts';
import { explain } from './failure.ts';
import { refuseOut } from './out-file.ts';

export interface Trial {
  summarizer: Summarizer;
  /** Those that validate. */
  examples: readonly Example[];
  options: SummarizeOptions;
}

async function scoreOf(adapter: Learning['adapter'], { summarizer, examples, options }: Trial): Promise<number> {
  let total = 0;
  for (const { documents, focus, summary } of examples) {
    // An adapter brings its own blend.
    const { text } = await summarizer.summarize(documents, { ...options, blend: undefined, focus, adapter });
    total += likeness(text, [summary].flat());
  }
  return total / examples.length;
}

/**
 * Tries the earlier adapter before any training, and refuses one that cannot be tried. The function that it gives says
 * why a new adapter is the worse of the two, or nothing if it is not.
 */
export async function rivalOf(earlier: EarlierAdapter, out: string, trial: Trial) {
  const toBeat = await scoreOf(earlier.adapter, trial).catch((error) => {
    const isOther = error instanceof GistlensError && ['adapter-mismatch', 'option-invalid'].includes(error.code);
    if (!isOther) throw error;
    const reason = `holds an adapter that cannot be compared with the new one. ${explain(error)}`;
    throw refuseOut(out, `${reason} To learn as asked, give another file, or --replace`, error);
  });
  return async ({ adapter, scores }: Learning): Promise<string | undefined> => {
    const score = await scoreOf(adapter, trial);
    const figures = (old: number, fresh: number) => `ROUGE-1 ${old.toFixed(1)} against ${fresh.toFixed(1)}`;
    if (score !== toBeat) return score < toBeat ? `${figures(toBeat, score)} on these examples` : undefined;
    const [old, fresh] = [earlier.scores?.after ?? 0, scores?.after ?? 0];
    return fresh < old ? `${figures(old, fresh)}, each on its own examples` : undefined;
  };
}
