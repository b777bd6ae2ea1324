// What the finder has made of each source. Vectors lie beside the work and never in it, so undo, other tabs, examples
// and exports do not carry them. They only save time: the library passes over any that do not fit.
import type { CallOptions, SourceDocument, Summarizer } from 'gistlens';
import type { SourceEntry } from './work.ts';

export type HeldVectors = Map<number, { bytes: Uint8Array; isSaved: boolean }>;

/** Their header names the finder, and a source's text never changes. */
const HEADER_BYTES = 16;
const isSame = (a: Uint8Array, b: Uint8Array) =>
  a.length === b.length && a.subarray(0, HEADER_BYTES).every((byte, index) => byte === b[index]);

interface Lent {
  /** As they were when the worker read them. It keeps its last reading only for as long as the documents stay the same. */
  documents: Map<number, SourceDocument>;
  read: Set<number>;
}

export class Vectors {
  /** By source id. */
  readonly held: HeldVectors = new Map();
  readonly #lent = new WeakMap<Summarizer, Lent>();
  readonly #onNew: () => void;

  constructor(onNew: () => void) {
    this.#onNew = onNew;
  }

  /** For any worker but the finder's. */
  on(sources: readonly SourceEntry[]): SourceDocument[] {
    return sources.map(({ id, content }) => ({ ...content, vectors: this.held.get(id)?.bytes }));
  }

  /** For the finder's worker, which keeps what it has made. */
  lend(finder: Summarizer, sources: readonly SourceEntry[]): SourceDocument[] {
    const { documents, read } = this.#of(finder);
    return this.on(sources).map((document, index) => {
      const { id } = sources[index];
      if (!read.has(id)) documents.set(id, document);
      return documents.get(id) as SourceDocument;
    });
  }

  hasRead(finder: Summarizer, sources: readonly SourceEntry[]): boolean {
    const { read } = this.#of(finder);
    return sources.every(({ id }) => read.has(id));
  }

  /** Never rejects. Whatever keeps sources from being read, such as their language, their summary has to say. */
  async read(finder: Summarizer, sources: readonly SourceEntry[], options: CallOptions): Promise<void> {
    const made = await finder.index(this.lend(finder, sources), options).catch(() => []);
    if (options.signal?.aborted) return;
    for (const { id } of sources) this.#of(finder).read.add(id);
    for (const [index, bytes] of made.entries()) {
      const { id } = sources[index];
      const known = this.held.get(id);
      if (!known || !isSame(known.bytes, bytes)) this.held.set(id, { bytes, isSaved: false });
    }
    this.#onNew();
  }

  #of(finder: Summarizer): Lent {
    const lent = this.#lent.get(finder) ?? { documents: new Map(), read: new Set() };
    this.#lent.set(finder, lent);
    return lent;
  }
}
