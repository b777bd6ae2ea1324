// The methods of the two papers, as published: naming both `steering` and `combine` turns off all else.
import { GistlensError } from '@gistlens/base/errors';
import type { CombineMethod, OnlineCandidate } from 'gistlens';
import { rougeScores } from '../metrics/text-scores.ts';
import type { System, Turn } from '../runs/runner.ts';

const combining = (name: string, combine: CombineMethod): System => ({
  name,
  run: ({ set, summarize }) => summarize({ ...set.search, steering: 'none', combine }),
});

/** With one document the channel mean is the model as it is. */
export const PLAIN = combining('plain', 'mean');
export const MEAN = combining('mean', 'mean');
export const CONCAT = combining('concat', 'concat');
export const HIERARCHICAL = combining('hierarchical', 'hierarchical');
export const SEGMENTS = combining('segments', 'segments');

export const focused = ({ set, row }: Pick<Turn, 'set' | 'row'>) =>
  ({ ...set.search, focus: row.aspects, combine: 'mean' }) as const;

export const PREFIX: System = {
  name: 'prefix',
  run: (turn) => turn.summarize({ ...focused(turn), steering: 'prefix' }),
};

/** The name of the figure that holds a candidate's ROUGE-1. */
export const blendFigure = (blend: number): string => `rouge1@${blend.toFixed(2)}`;

const scoreCandidates = (candidates: readonly OnlineCandidate[], { row }: Turn) =>
  candidates.map((candidate) => ({ ...candidate, rouge1: rougeScores(candidate.text, row.references).rouge1 }));

export const ONLINE: System = {
  name: 'online',
  async run(turn) {
    const output = await turn.summarize({ ...focused(turn), steering: 'online' });
    const candidates = scoreCandidates(output.summary.candidates ?? [], turn);
    const figures = Object.fromEntries(candidates.map(({ blend, rouge1 }) => [blendFigure(blend), rouge1]));
    // With no survivor, the weakest candidate is returned.
    const { blend } = candidates.find(({ verdict }) => verdict === 'chosen') ?? candidates[0];
    return { ...output, figures: { ...figures, blend } };
  },
};

/** The best of online selection's 30 candidates by ROUGE-1 against the references: a ceiling, not a method. */
export const ORACLE: System = {
  name: 'oracle',
  run(turn) {
    const candidates = turn.stored(ONLINE)?.summary?.candidates;
    if (!candidates) {
      throw new GistlensError('input-invalid', `No candidates are stored for ${turn.row.id}. Add --fresh online.`);
    }
    const { text, blend } = scoreCandidates(candidates, turn).reduce((best, next) =>
      next.rouge1 > best.rouge1 ? next : best,
    );
    return { text, figures: { blend } };
  },
};
