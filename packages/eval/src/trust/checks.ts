// What can be measured without a model: planted errors that are caught, and absent foci that are reported.

import { traceSummary } from '@gistlens/summarizer/check/index';
import { scoreSentences } from '@gistlens/summarizer/find/by-words';
import { readDocuments } from '@gistlens/summarizer/text/reading';
import { type DataSet, type Part, type Row, readPart } from '../data/rows.ts';
import { MACDOC, NEWTS } from '../data/sets.ts';
import { countWords, sentencesOf } from '../metrics/sentences.ts';
import { seededRandom } from '../metrics/statistics.ts';
import type { Bench } from '../runs/runner.ts';
import { addScores, type Figures, forget, readOutputs, type Scored } from '../runs/store.ts';
import { AUTO } from './experiments.ts';
import { PLANTERS } from './plant.ts';
import { scored } from './rates.ts';

const CHECKED_SETS: readonly DataSet[] = [MACDOC, NEWTS];
const ROWS = 150;

const read = ({ documents }: Row) =>
  readDocuments(
    documents.map((text) => ({ text })),
    { pause: async () => {}, progress() {} },
  );

/** For each kind, `KIND` is how many errors were planted and `KIND caught` how many drew a warning. */
async function plantErrors(row: Row, other: Row, sentences: readonly string[], seed: number) {
  const reading = await read(row);
  const random = seededRandom(seed);
  const pick = <T>(items: readonly T[]) => items.at(Math.floor(random() * items.length));
  const warns = (text: string) => traceSummary(text, reading).some(({ warnings }) => warnings.length > 0);
  const sound = sentences.filter((sentence) => !warns(sentence));
  const figures: Figures = { Unchanged: sentences.length, 'Unchanged caught': sentences.length - sound.length };
  const missed: string[] = [];
  for (const [kind, plant] of Object.entries(PLANTERS)) {
    const planted = sound.flatMap((sentence) => {
      const changed = plant(sentence, { own: row.documents[0], other: other.documents[0], pick });
      return changed && changed !== sentence ? [changed] : [];
    });
    const text = pick(planted);
    if (!text) continue;
    figures[kind] = 1;
    figures[`${kind} caught`] = +warns(text);
    if (!figures[`${kind} caught`]) missed.push(`${kind}: ${text}`);
  }
  return { figures, missed };
}

export async function runChecks(bench: Bench, part: Part): Promise<void> {
  for (const set of CHECKED_SETS) {
    const rows = readPart(bench.dataFolder, set, part).slice(0, ROWS);
    const written = readOutputs(bench.store, set, AUTO.name);
    for (const name of ['planted-in-sources', 'planted-in-summaries', 'foci']) forget(bench.store, set, name);
    for (const [index, row] of rows.entries()) {
      const other = [...rows.slice(index + 7), ...rows].find(({ group }) => group !== row.group) ?? row;
      const bases = {
        'planted-in-sources': sentencesOf(row.documents[0]).filter((sentence) => countWords(sentence) >= 8),
        'planted-in-summaries': written.get(row.id)?.summary?.sentences.map(({ text }) => text),
      };
      for (const [name, sentences] of Object.entries(bases)) {
        if (!sentences) continue;
        const { figures, missed } = await plantErrors(row, other, sentences, index + 1);
        addScores(bench.store, set, name, row, figures);
        if (part === 'dev') for (const line of missed) bench.log(`Missed. ${line}`);
      }
      const reading = await read(row);
      const reported = ({ aspects }: Row) =>
        +scoreSentences(reading, aspects).notices.some(({ code }) => code === 'focus-not-found');
      addScores(bench.store, set, 'foci', row, { asked: 1, own: reported(row), foreign: reported(other) });
    }
  }
}

/** The stored counts of both sets, with `All` and `All caught` added. */
export const plantedScores = (bench: Bench, name: string): Scored[] =>
  CHECKED_SETS.flatMap((set) => scored(bench, set, name)).map((row) => {
    const total = (suffix: string) =>
      Object.keys(PLANTERS).reduce((sum, kind) => sum + (row.figures[kind + suffix] ?? 0), 0);
    return { ...row, figures: { ...row.figures, All: total(''), 'All caught': total(' caught') } };
  });
