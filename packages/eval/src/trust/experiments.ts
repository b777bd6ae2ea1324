// The default method against the baselines and the published methods. All use the set's own token limits.
import { readPart } from '../data/rows.ts';
import { DUC, MACDOC, NEWTS, REPORT_ROWS } from '../data/sets.ts';
import { countWords } from '../metrics/sentences.ts';
import { CONCAT, MEAN } from '../papers/systems.ts';
import { matchingSentences, openingSentences } from '../runs/baselines.ts';
import type { Experiment, System, Turn } from '../runs/runner.ts';
import { ONE_IN_TEN, OPINOSIS, SQUALITY } from './sets.ts';

export const optionsOf = ({ set: { search }, row }: Turn) => ({
  minTokens: search.minTokens,
  maxTokens: search.maxTokens,
  focus: row.aspects,
});

export const AUTO: System = { name: 'auto', run: (turn) => turn.summarize(optionsOf(turn)) };
export const QUOTES: System = {
  name: 'quotes',
  run: (turn) => turn.summarize({ ...optionsOf(turn), style: 'quotes' }),
};

/** A baseline that is as long, row by row, as what `auto` wrote. */
const atLikeLength = (name: string, take: typeof openingSentences): System => ({
  name,
  run: ({ row, set, stored }) => ({ text: take(row, countWords(stored(AUTO)?.text ?? '') || set.words) }),
});
export const LIKE_OPENING = atLikeLength('opening-like-auto', openingSentences);
export const LIKE_MATCHING = atLikeLength('matching-like-auto', matchingSentences);

/** `auto`, with a count of the sources that point into the row's own article. */
const AUTO_AMONG_TEN: System = {
  name: AUTO.name,
  async run(turn) {
    const output = await turn.summarize(optionsOf(turn));
    const own = readPart(turn.bench.dataFolder, MACDOC, 'all').find(({ id }) => id === turn.row.id)?.documents[0];
    const sources = output.summary.sentences.flatMap((sentence) => sentence.sources);
    const inside = sources.filter(({ document }) => turn.row.documents[document] === own).length;
    return { ...output, figures: { sources: sources.length, inside } };
  },
};

const OURS = [AUTO, QUOTES, LIKE_OPENING, LIKE_MATCHING];

export const TRUST_EXPERIMENTS = {
  'auto-macdoc': { set: MACDOC, part: 'report', rows: REPORT_ROWS, systems: OURS },
  'auto-newts': { set: NEWTS, part: 'report', rows: REPORT_ROWS, systems: OURS },
  'auto-duc': { set: DUC, part: 'report', systems: OURS },
  'auto-one-in-ten': { set: ONE_IN_TEN, part: 'report', rows: 30, systems: [AUTO_AMONG_TEN] },
  // The unfocused systems go first: they run once a group, and would push out what `auto` has encoded.
  // For one document, the channel mean is truncation.
  'auto-squality': { set: SQUALITY, part: 'report', rows: 10, systems: [MEAN, ...OURS] },
  'auto-opinosis': { set: OPINOSIS, part: 'report', rows: 8, systems: [CONCAT, MEAN, ...OURS] },
} satisfies Record<string, Experiment>;
