// The evaluation sets. docs/results.md says where each is published.
import type { DataSet } from './rows.ts';

/** How many rows from the start of the report part of NEWTS and MAC-Doc every system is run on. */
export const REPORT_ROWS = 60;

/** Lengths as in the RelAttn paper. */
export const NEWTS: DataSet = {
  name: 'newts',
  file: 'newts_test.jsonl',
  words: 70,
  search: { minTokens: 56, maxTokens: 142 },
};

export const MACDOC: DataSet = {
  name: 'macdoc',
  file: 'macdoc_val.jsonl',
  words: 47,
  search: { minTokens: 30, maxTokens: 100 },
  prepare: (rows) => rows.filter((row) => row.aspects.length > 0),
};

/** The "fixed length" setting of the MCA paper. */
export const DUC: DataSet = {
  name: 'duc',
  file: 'duc2004.jsonl',
  words: 105,
  search: { minTokens: 100, maxTokens: 160, earlyStopping: false },
};

/** MAC-Doc's articles, `count` at a time. Each row's question is asked of them all, and its own article's place varies. */
export const amongUnrelated = (name: string, count: number): DataSet => ({
  ...MACDOC,
  name,
  prepare(all) {
    const rows = all.filter((row) => row.aspects.length > 0);
    const articles = [...new Map(rows.map((row) => [row.group, row.documents[0]]))];
    return rows.flatMap((row) => {
      const first = count * Math.floor(articles.findIndex(([group]) => group === row.group) / count);
      const documents = articles.slice(first, first + count).map(([, text]) => text);
      return documents.length === count ? [{ ...row, documents }] : [];
    });
  },
});
