// Takes in the visitor's files. Their text is added at once, and their scans and pictures are read afterwards, so that
// nothing else waits for them.
import { formatOf } from '@gistlens/documents/formats';
import { FileIntake, type Messages } from '@gistlens/element/parts';
import type { Pile, ReadDocument } from 'gistlens/documents';
import { EVERYDAY_FORMATS } from '../../on-demand.ts';
import { untilFilesAreKept } from './offline.ts';
import { fileReader } from './read-file.ts';
import { Scans, showsMore } from './scans.ts';
import type { Sources } from './sources.ts';

export class Files {
  readonly intake: FileIntake;
  readonly scans: Scans;
  readonly #sources: Sources;
  readonly #read = fileReader();
  /** Of the batch that is being read: the files that show more, each with what it gave and what was too little to add. */
  readonly #unfinished: { file: File; documents: ReadDocument[]; missing: string[] }[] = [];

  constructor(sources: Sources, messages: Messages, render: () => void) {
    this.#sources = sources;
    this.scans = new Scans(sources, messages, render);
    this.intake = new FileIntake(
      (file, { signal }) => this.#readText(file, signal),
      messages,
      (read) => {
        if (read.length) sources.add(read);
        if (!this.intake.status) this.#passOn();
        render();
      },
    );
  }

  get isBusy(): boolean {
    return Boolean(this.intake.status ?? this.scans.status);
  }

  async #readText(file: File, signal: AbortSignal): Promise<Pile> {
    if (!EVERYDAY_FORMATS.includes(formatOf(file.name))) await untilFilesAreKept();
    const { documents, refused } = await this.#read(file, { signal, recognise: false });
    const missing = refused.filter(({ code }) => code === 'file-scanned').map(({ name }) => name);
    if (missing.length || documents.some(showsMore)) this.#unfinished.push({ file, documents, missing });
    return { documents, refused: refused.filter(({ name }) => !missing.includes(name)) };
  }

  #passOn(): void {
    for (const { file, documents, missing } of this.#unfinished.splice(0)) {
      // A source shares its parts with the document that it was made of. A twin was not added, and has none.
      const idOf = ({ unread }: ReadDocument) =>
        unread && this.#sources.all.find(({ content }) => content.unread === unread)?.id;
      this.scans.add({ file, ids: new Map(documents.map((document) => [document.name, idOf(document)])), missing });
    }
  }
}
