// The format in which work is kept on the device. test/fixtures holds a sample of each version, which must keep opening.
import { DocumentSchema } from '@gistlens/summarizer/document-schema';
import { JOBS } from '@gistlens/summarizer/options';
import * as v from 'valibot';
import { cellFromVersion1 } from './saved-version-1.ts';
import { fromVersion2 } from './saved-version-2.ts';
import type { Made, Work } from './work.ts';

export const VERSION = 3;

/** The record is damaged, or of a later version. */
export class UnreadableWork extends Error {}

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
  place: v.optional(v.string()),
  isRecognised: v.optional(v.boolean()),
  statement: v.optional(v.string()),
  governs: v.optional(v.boolean()),
});
const words = v.optional(v.string());
const version = v.optional(v.object({ text: v.string(), differing: v.array(v.object(span)) }));
const job = v.picklist(JOBS);
const sentences = v.array(
  v.object({
    text: v.string(),
    sources: v.array(source),
    warnings: v.array(v.object({ ...span, code: code<never>(), message: v.string(), source: v.optional(source) })),
    isWritten: v.optional(v.boolean()),
    section: v.optional(number),
    isReplaced: v.optional(v.boolean()),
    particulars: v.optional(v.object({ party: words, deadline: words, condition: words, clause: words })),
    change: v.optional(
      v.object({ kind: v.picklist(['added', 'removed', 'altered']), before: version, after: version }),
    ),
  }),
);
const written = { text: v.string(), tokens: numbers, sentences };
const notices = v.array(v.object({ code: code<never>(), message: v.string(), document: v.optional(number) }));
const summary = v.object({
  ...written,
  job: v.optional(job),
  focus: v.optional(strings),
  sections: v.optional(
    v.array(v.object({ title: v.string(), count: v.optional(number), more: v.optional(sentences) })),
  ),
  notices,
  coverage: v.array(v.object({ document: number, read: number, encoded: number, share: number })),
  relevance: v.array(v.object({ ...span, document: number, score: number })),
  nearest: v.optional(v.array(source)),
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
const asked = {
  documents: numbers,
  options: v.object({ ...v.partial(method).entries, focus: strings, job: v.optional(job) }),
  model: v.optional(v.string()),
};
const cell = v.object({
  title: v.string(),
  ...asked,
  after: v.optional(strings),
  adapter: v.optional(v.string()),
  summary: v.optional(summary),
  finder: v.optional(v.string()),
  picked: v.optional(number),
  changedAt: v.optional(number),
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
const correction = { ...corrected, documents: v.array(DocumentSchema) };
const sources = v.array(v.object({ id: number, name: v.string(), included: v.boolean(), content: DocumentSchema }));
const settings = { ...method.entries, foci: strings, view: v.picklist(['summary', 'foci', 'table', 'methods']) };
const made = { cells: v.array(cell), earlier: v.optional(v.array(cell), []) };
const beforeJobs = {
  sources,
  settings: v.object(settings),
  drafts: v.array(v.object({ id: number, name: v.string(), text: v.string() })),
  corrections: v.array(v.object({ ...correction, id: number })),
  adapters: v.array(learned),
};
const work = v.object({
  ...beforeJobs,
  settings: v.object({ ...settings, job: v.picklist(['auto', ...JOBS]), older: number, newer: number }),
  thread: v.array(v.object({ id: number, ...asked, adapterId: v.optional(v.string()) })),
});
const record = v.variant('version', [
  v.object({ version: v.literal(VERSION), ...work.entries, ...made }),
  v.object({ version: v.literal(2), ...beforeJobs, ...made }),
  v.object({
    version: v.literal(1),
    sources,
    settings: v.object(settings),
    ...made,
    teaching: v.optional(v.object({ corrections: v.array(v.object(correction)), learned: v.optional(learned) })),
  }),
]);

export const isWork = (value: unknown): boolean => v.is(work, value);

/** Whether every id and every index leads to a source. */
function holdsTogether({ sources, cells, earlier }: Pick<Work, 'sources'> & Made): boolean {
  const ids = new Set(sources.map(({ id }) => id));
  return [...cells, ...earlier].every(({ documents, summary }) => {
    const sentences = [
      ...[summary ?? [], summary?.candidates ?? []].flat().flatMap(({ sentences }) => sentences),
      ...(summary?.sections ?? []).flatMap(({ more = [] }) => more),
    ];
    const cited = sentences.flatMap(({ sources, warnings }) => [
      ...sources,
      ...warnings.flatMap(({ source }) => source ?? []),
    ]);
    return (
      documents.every((id) => ids.has(id)) &&
      sentences.every(({ section }) => section === undefined || summary?.sections?.[section]) &&
      [...cited, ...(summary?.nearest ?? []), ...(summary?.notices ?? [])].every(
        ({ document = 0 }) => document in documents,
      )
    );
  });
}

/** A removed source takes with it every summary that may quote it. Corrections stay until they are removed. */
export function toSaved(all: Work & Made) {
  const ids = new Set(all.sources.map(({ id }) => id));
  const earlier = all.earlier.filter(({ documents }) => documents.every((id) => ids.has(id)));
  return { version: VERSION, ...all, earlier };
}

export function fromSaved(saved: unknown): Work & Made {
  if (v.is(v.object({ version: v.pipe(number, v.gtValue(VERSION)) }), saved)) {
    throw new UnreadableWork(
      'The work on this device was saved by a newer gistlens. Close its other tabs and open it again.',
    );
  }
  const { success, output } = v.safeParse(record, saved);
  if (!success || !holdsTogether(output)) {
    throw new UnreadableWork('The work saved on this device is damaged, and was not opened.');
  }
  if (output.version === VERSION) {
    const { version: _, ...opened } = output;
    return opened;
  }
  if (output.version === 2) {
    const { version: _, ...opened } = output;
    return fromVersion2(opened);
  }
  const { sources, settings, cells, earlier, teaching } = output;
  return fromVersion2({
    sources,
    settings,
    drafts: [],
    corrections: teaching?.corrections.map((one, index) => ({ ...one, id: index + 1 })) ?? [],
    adapters: teaching?.learned ? [teaching.learned] : [],
    cells: cells.map((one) => cellFromVersion1(one, sources)),
    earlier: earlier.map((one) => cellFromVersion1(one, sources)),
  });
}
