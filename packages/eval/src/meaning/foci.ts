// Foci in a reader's own words, model-labelled before any was run. A label is a few words from each right passage.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SourceDocument, Summarizer } from 'gistlens';
import { readDocument } from 'gistlens/documents';
import * as v from 'valibot';
import { type Part, readData } from '../data/rows.ts';
import type { Scored } from '../runs/store.ts';

const LABELS = 'packages/eval/labels';
const LICENCES = '/usr/share/common-licenses';
const SAMPLES = ['gazette', 'harbour-report', 'wildlife-trust'].map((name) => `apps/demo/src/samples/${name}.txt`);

const asked = { focus: v.string(), passages: v.array(v.string()) };
const OnDocument = v.object({ ...asked, part: v.string(), document: v.string() });
const OnText = v.object({ ...asked, text: v.string() });
const InSet = v.object({ group: v.string(), documents: v.array(v.string()) });

/** `name` is a file of the data folder, `SET#GROUP`, a licence that Debian ships, or the page's samples. */
async function documentNamed(name: string, folder: string): Promise<SourceDocument> {
  const file = join(folder, 'files', name);
  if (existsSync(file)) return readDocument({ name, bytes: readFileSync(file) });
  const [set, group] = name.split('#');
  if (group)
    return { text: readData(folder, `${set}.jsonl`, InSet).find((row) => row.group === group)?.documents[0] ?? '' };
  const paths = name === 'samples' ? SAMPLES : [join(LICENCES, name)];
  return { text: paths.map((path) => readFileSync(path, 'utf8')).join('\n\n') };
}

const spaced = (text: string) => text.replace(/\s+/g, ' ');

async function ask(
  summarizer: Summarizer,
  document: SourceDocument,
  { focus, passages }: v.InferOutput<typeof OnText> | v.InferOutput<typeof OnDocument>,
) {
  const { sentences, notices } = await summarizer.summarize(document, { focus, style: 'quotes' });
  const has = (code: string) => notices.some((notice) => notice.code === code);
  const cited = sentences.flatMap(({ sources }) => sources.map(({ text }) => spaced(text)));
  const kind = passages.length > 0 ? 'present' : 'absent';
  return {
    [kind]: 1,
    found: +passages.some((words) => cited.some((text) => text.includes(spaced(words)))),
    [`${kind}NotFound`]: +has('focus-not-found'),
    [`${kind}Told`]: +(has('focus-not-found') || has('focus-uncertain')),
  };
}

/** The development part also has short model-written texts, some of them in other languages. */
export async function* scoreFoci(summarizer: Summarizer, folder: string, part: Part): AsyncGenerator<Scored> {
  const documents = new Map<string, SourceDocument>();
  for (const [index, row] of readData(LABELS, 'foci.jsonl', OnDocument).entries()) {
    if (row.part !== part) continue;
    const document = documents.get(row.document) ?? (await documentNamed(row.document, folder));
    documents.set(row.document, document);
    yield { id: `${index}`, group: row.document, figures: await ask(summarizer, document, row) };
  }
  for (const [index, row] of part === 'dev' ? readData(LABELS, 'short-texts.jsonl', OnText).entries() : []) {
    yield {
      id: `short-${index}`,
      group: row.text.slice(0, 30),
      figures: await ask(summarizer, { text: row.text }, row),
    };
  }
}
