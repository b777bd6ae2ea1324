// The sets that only `auto` is measured on.
import type { DataSet } from '../data/rows.ts';
import { amongUnrelated } from '../data/sets.ts';

export const ONE_IN_TEN = amongUnrelated('one-in-ten', 10);

export const SQUALITY: DataSet = {
  name: 'squality',
  file: 'squality_test.jsonl',
  words: 229,
  search: { minTokens: 200, maxTokens: 300 },
};

/** Every row holds the review sentences on all aspects of its product. */
export const OPINOSIS: DataSet = {
  name: 'opinosis',
  file: 'opinosis.jsonl',
  words: 17,
  search: { minTokens: 15, maxTokens: 45 },
  prepare: (rows) =>
    rows.map((row) => ({
      ...row,
      documents: rows.flatMap((other) => (other.group === row.group ? other.documents : [])),
    })),
};

const QUESTIONS_A_MEETING = 4;

/** The first questions of each meeting, so that few rows reach many meetings. */
export const QMSUM: DataSet = {
  name: 'qmsum',
  file: 'qmsum_val.jsonl',
  words: 65,
  search: { minTokens: 70, maxTokens: 130 },
  prepare: (rows) => rows.filter((row, index) => rows[index - QUESTIONS_A_MEETING]?.group !== row.group),
};
