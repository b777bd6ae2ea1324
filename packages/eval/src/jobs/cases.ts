// Real inputs for each job, with the points that a good answer holds, model-labelled before any was run.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SourceDocument, Summarizer, Summary } from 'gistlens';
import { readDocument } from 'gistlens/documents';
import * as v from 'valibot';
import { type Part, readData } from '../data/rows.ts';
import type { Figures, Scored } from '../runs/store.ts';

export const LABELS = 'packages/eval/labels';

/** A file, and offsets into its text with white space collapsed. The inputs' own words stay out of the repository. */
const Offsets = v.tuple([v.number(), v.number(), v.number()]);
/** The words themselves are for mail in base64. */
const Evidence = v.union([Offsets, v.string()]);
const Case = v.object({
  job: v.string(),
  name: v.string(),
  part: v.string(),
  files: v.array(v.string()),
  questions: v.array(v.string()),
  points: v.optional(v.array(v.object({ question: v.number(), evidence: v.array(Evidence) })), []),
  cells: v.optional(v.array(v.array(v.nullable(Evidence)))),
});

export interface Opened extends v.InferOutput<typeof Case> {
  documents: SourceDocument[];
  wordsOf(evidence: v.InferOutput<typeof Evidence>): string;
}

/** Without what a reader of files or a quotation leaves out: marks, links' addresses and hesitations. */
const bare = (text: string) => text.toLowerCase().replace(/\]\([^)]*\)|\b(?:uh|um|mm)\b|[^\p{L}\d]/gu, '');

/** The files of each are in `jobs/JOB/NAME/` of the data folder. */
export async function* casesOf(folder: string, part: Part): AsyncGenerator<Opened> {
  for (const row of readData(LABELS, 'jobs.jsonl', Case).filter((each) => each.part === part)) {
    const files = row.files.map((name) => ({
      name,
      bytes: readFileSync(join(folder, 'jobs', row.job, row.name, name)),
    }));
    const documents: SourceDocument[] = [];
    for (const file of files) documents.push(await readDocument(file));
    const sliceOf = ([file, start, end]: v.InferOutput<typeof Offsets>) =>
      String(files[file].bytes).replace(/\s+/g, ' ').slice(start, end);
    yield {
      ...row,
      documents,
      wordsOf: (evidence) => bare(typeof evidence === 'string' ? evidence : sliceOf(evidence)),
    };
  }
}

const citedIn = ({ sentences }: Summary) =>
  sentences.flatMap(({ sources }) => sources.map(({ text }) => text)).join(' ');

async function scoreTable(
  { documents, questions, cells = [], wordsOf }: Opened,
  summarizer: Summarizer,
): Promise<Figures> {
  const figures = { points: 0, present: 0, wrongUnwarned: 0, short: 0 };
  for (const [row, document] of documents.entries()) {
    for (const [column, focus] of questions.entries()) {
      const summary = await summarizer.summarize(document, { focus, job: 'fact', style: 'quotes' });
      const wanted = cells[row][column];
      const isRight = wanted ? bare(citedIn(summary)).includes(wordsOf(wanted)) : !summary.text;
      figures.points++;
      figures.present += +isRight;
      figures.wrongUnwarned += +(!isRight && !summary.notices.some(({ code }) => code === 'focus-uncertain'));
      figures.short += +(!!summary.text && summary.text.length < summary.sentences[0].sources[0].text.length);
    }
  }
  return figures;
}

/** A job that is not recognised is asked for by name, as a reader would. `show` hears each result, to be read. */
export async function scoreCase(
  opened: Opened,
  summarizer: Summarizer,
  show: (summary: Summary) => void,
): Promise<Scored> {
  const { job, name, documents, questions, points, wordsOf } = opened;
  const row = { id: name, group: job };
  if (job === 'table') return { ...row, figures: await scoreTable(opened, summarizer) };
  const earlier = job === 'changes' ? [await summarizer.compare(documents[0], documents[1])] : [];
  const wanted = (job === 'followup' ? 'answer' : job) as Summary['job'];
  let recognised = 0;
  for (const focus of questions) {
    const options = { focus, earlier, style: 'quotes' } as const;
    const first = await summarizer.summarize(documents, options);
    recognised += +(first.job === wanted);
    earlier.push(first.job === wanted ? first : await summarizer.summarize(documents, { ...options, job: wanted }));
  }
  earlier.forEach(show);
  const texts = earlier.map((summary) => bare(summary.text + (job === 'themes' ? citedIn(summary) : '')));
  const present = points.filter(({ question, evidence }) =>
    evidence.some((each) => texts[question].includes(wordsOf(each))),
  );
  return { ...row, figures: { points: points.length, present: present.length, asked: questions.length, recognised } };
}
