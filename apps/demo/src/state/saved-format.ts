// The format in which work is kept on the device. test/fixtures holds a sample of each version, which must keep opening.
import { DocumentSchema } from '@gistlens/summarizer/document-schema';
import * as v from 'valibot';
import { cellFromVersion1 } from './saved-version-1.ts';
import type { Cell, Settings, SourceEntry, Teaching } from './work.ts';

export interface Work {
  sources: SourceEntry[];
  settings: Settings;
  cells: Cell[];
  /** What a model wrote that is not on show. */
  earlier?: Cell[];
  teaching?: Teaching;
}

const VERSION = 2;

const number = v.number();
const numbers = v.array(number);
const strings = v.array(v.string());
const span = { start: number, end: number };
/** Codes are only ever shown, so one that a later version adds does no harm. */
const code = <T extends string>() => v.custom<T>((value) => typeof value === 'string');

const source = v.object({
  ...span,
  document: number,
  text: v.string(),
  page: v.optional(number),
  lastPage: v.optional(number),
  statement: v.optional(v.string()),
  governs: v.optional(v.boolean()),
});
const sentences = v.array(
  v.object({
    text: v.string(),
    sources: v.array(source),
    warnings: v.array(v.object({ ...span, code: code<never>(), message: v.string(), source: v.optional(source) })),
  }),
);
const written = { text: v.string(), tokens: numbers, sentences };
const notices = v.array(v.object({ code: code<never>(), message: v.string(), document: v.optional(number) }));
const summary = v.object({
  ...written,
  notices,
  coverage: v.array(v.object({ document: number, read: number, encoded: number, share: number })),
  relevance: v.array(v.object({ ...span, document: number, score: number })),
  candidates: v.optional(v.array(v.object({ ...written, blend: number, verdict: code<never>() }))),
  model: v.string(),
  backend: code<never>(),
  timings: v.object(v.entriesFromList(['readMs', 'encodeMs', 'decodeMs', 'totalMs', 'encodedTokens', 'steps'], number)),
});
const method = v.object({
  length: v.picklist(['short', 'medium', 'long']),
  style: v.picklist(['prose', 'bullets', 'quotes']),
  strength: number,
  steering: v.picklist(['auto', 'relattn', 'online', 'bias', 'prefix', 'question', 'pplm', 'none']),
  combine: v.picklist(['auto', 'mean', 'concat', 'hierarchical', 'segments']),
  blend: number,
});
const cell = v.object({
  title: v.string(),
  documents: numbers,
  options: v.object({ ...v.partial(method).entries, focus: strings }),
  model: v.optional(v.string()),
  adapter: v.optional(v.string()),
  summary: v.optional(summary),
  picked: v.optional(number),
});
const corrected = { focus: strings, summary: v.string() };
const learned = v.object({
  id: v.string(),
  adapter: v.custom<Uint8Array<ArrayBuffer>>((value) => value instanceof Uint8Array),
  model: v.string(),
  isUsed: v.boolean(),
  heldOut: v.array(v.object({ ...corrected, before: v.string(), after: v.string() })),
  scores: v.optional(v.object({ before: number, after: number })),
  notices,
});
const teaching = v.object({
  corrections: v.array(v.object({ ...corrected, documents: v.array(DocumentSchema) })),
  learned: v.optional(learned),
});
const work = v.object({
  sources: v.array(v.object({ id: number, name: v.string(), included: v.boolean(), content: DocumentSchema })),
  settings: v.object({ ...method.entries, foci: strings, view: v.picklist(['summary', 'foci', 'table', 'methods']) }),
  cells: v.array(cell),
  earlier: v.optional(v.array(cell)),
  teaching: v.optional(teaching),
});

/** Whether every id and every index leads to a source. */
function holdsTogether({ sources, cells, earlier = [] }: Work): boolean {
  const ids = new Set(sources.map(({ id }) => id));
  return [...cells, ...earlier].every(({ documents, summary }) => {
    const sentences = [summary ?? [], summary?.candidates ?? []].flat().flatMap(({ sentences }) => sentences);
    const cited = sentences.flatMap(({ sources, warnings }) => [
      ...sources,
      ...warnings.flatMap(({ source }) => source ?? []),
    ]);
    return (
      documents.every((id) => ids.has(id)) &&
      [...cited, ...(summary?.notices ?? [])].every(({ document = 0 }) => document in documents)
    );
  });
}

/** A removed source takes with it every summary that may quote it. Corrections stay until they are removed. */
export function toSaved({ sources, settings, cells, earlier, teaching }: Work) {
  const ids = new Set(sources.map(({ id }) => id));
  const kept = earlier?.filter(({ documents }) => documents.every((id) => ids.has(id)));
  return { version: VERSION, sources, settings, cells, earlier: kept, teaching };
}

export function fromSaved(saved: unknown): Work {
  if (v.is(v.object({ version: v.pipe(number, v.gtValue(VERSION)) }), saved)) {
    throw new Error('The work on this device was saved by a newer gistlens. Close its other tabs and open it again.');
  }
  const parsed = v.safeParse(v.object({ version: v.picklist([1, VERSION]), ...work.entries }), saved);
  if (!parsed.success || !holdsTogether(parsed.output)) {
    throw new Error('The work saved on this device is damaged, and was not opened.');
  }
  const { version, ...opened } = parsed.output;
  if (version === VERSION) return opened;
  const upgrade = (cell: Cell) => cellFromVersion1(cell, opened.sources);
  return { ...opened, cells: opened.cells.map(upgrade), earlier: opened.earlier?.map(upgrade) };
}
