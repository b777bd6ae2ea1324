// The finder on QMSum's meetings, and the checker on QAGS.
import type { Summarizer } from 'gistlens';
import * as v from 'valibot';
import { type Part, partOf, readData } from '../data/rows.ts';
import type { Scored } from '../runs/store.ts';

const documents = v.array(v.string());
const Meeting = v.object({
  group: v.string(),
  documents,
  questions: v.array(
    v.object({ id: v.string(), aspects: documents, relevant: v.array(v.tuple([v.number(), v.number()])) }),
  ),
});
const Article = v.object({
  id: v.string(),
  documents,
  claims: v.array(v.object({ text: v.string(), supported: v.boolean() })),
});

/** `share` is the part of the quoted characters that lies in the marked passages: 0 when nothing is quoted. */
export async function* scoreMeetings(summarizer: Summarizer, folder: string, part: Part): AsyncGenerator<Scored> {
  for (const { group, documents, questions } of partOf(readData(folder, 'qmsum_val.jsonl', Meeting), part)) {
    for (const { id, aspects, relevant } of questions) {
      const { sentences } = await summarizer.summarize(documents, { focus: aspects, style: 'quotes' });
      let [quoted, inside] = [0, 0];
      for (const { start, end, governs } of sentences.flatMap(({ sources }) => sources)) {
        for (let at = start; at < end && !governs; at++, quoted++)
          inside += +relevant.some(([from, to]) => at >= from && at < to);
      }
      yield { id, group, figures: { share: (100 * inside) / (quoted || 1) } };
    }
  }
}

/** QAGS counts a sentence as supported when it drops who said it, so warnings of that are also counted apart. */
export async function* scoreClaims(summarizer: Summarizer, folder: string, part: Part): AsyncGenerator<Scored> {
  const articles = readData(folder, 'qags_dev.jsonl', Article).map((row) => ({ ...row, group: row.id }));
  for (const { group, documents, claims } of partOf(articles, part)) {
    for (const [index, { text, supported }] of claims.entries()) {
      const codes = (await summarizer.check(text, documents)).sentences.flatMap(({ warnings }) =>
        warnings.map(({ code }) => code),
      );
      const figures = {
        supported: +supported,
        warned: +(codes.length > 0),
        warnedOfContent: +codes.some((code) => code !== 'attribution-lost'),
      };
      yield { id: `${group}-${index}`, group, figures };
    }
  }
}
