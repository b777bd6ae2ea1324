// Reads files again with text recognition, one at a time, and puts what that gives in the place of their sources.
import { type Messages, messageOf, Pace, type Status } from '@gistlens/element/parts';
import type { SourceDocument } from 'gistlens';
import type { Pile } from 'gistlens/documents';
import { untilFilesAreKept } from './offline.ts';
import { fileReader } from './read-file.ts';
import type { Sources } from './sources.ts';

/** The page is built with every language whose package is among its dependencies. */
const LANGUAGE_FILES = Object.fromEntries(
  Object.entries(
    import.meta.glob<string>('../../node_modules/@tesseract.js-data/*/4.0.0_best_int/*.traineddata.gz', {
      query: '?url',
      import: 'default',
      eager: true,
      exhaustive: true,
    }),
  ).map(([path, url]) => [path.replace(/.*\/|\..*/g, ''), url]),
);
export const LANGUAGES = ['eng', ...Object.keys(LANGUAGE_FILES)];

/** A few unknown characters are no page of them. */
export const showsMore = ({ unread = [] }: SourceDocument): boolean =>
  unread.some(({ kind, share }) => kind === 'scan' || kind === 'picture' || (kind === 'characters' && share > 0.001));

interface Job {
  file: File;
  /** By its name in the file, the source of each document that the file has given before. */
  ids: Map<string | undefined, number | undefined>;
  /** The names of those that had too little text to be added. */
  missing: string[];
}

export class Scans {
  /** Present while files are read. */
  status?: Status;
  language = 'eng';
  readonly #sources: Sources;
  readonly #messages: Messages;
  readonly #render: () => void;
  readonly #read = fileReader();
  readonly #jobs: Job[] = [];
  #stop?: AbortController;

  constructor(sources: Sources, messages: Messages, render: () => void) {
    this.#sources = sources;
    this.#messages = messages;
    this.#render = render;
  }

  add(job: Job): void {
    this.#jobs.push(job);
    if (!this.#stop) void this.#readAll();
  }

  isReading(id: number): boolean {
    return this.#jobs.some(({ ids }) => [...ids.values()].includes(id));
  }

  /** From its original: after Stop, or in another language. */
  readAgain(id: number): void {
    const original = this.#sources.originals.get(id);
    if (!original || this.isReading(id)) return;
    const ending = `.${original.file.type.split('/')[1].replace(/gif|jpeg/, 'jpg')}`;
    const { name } = this.#sources.byId(id);
    const file = new File([original.file], name.toLowerCase().endsWith(ending) ? name : name + ending);
    this.add({ file, ids: new Map([[file.name, id]]), missing: [] });
  }

  stop(): void {
    this.#stop?.abort();
  }

  async #readAll(): Promise<void> {
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    for (let job = this.#jobs[0]; job && !signal.aborted; job = this.#jobs[0]) {
      const { name } = job.file;
      this.#messages.drop(`scan ${name}`);
      try {
        if (job.missing.length || this.#sourcesOf(job).length) this.#takeIn(job, await this.#recognise(job, signal));
      } catch (error) {
        if (signal.aborted) break;
        this.#messages.fail(`scan ${name}`, `${name}: ${messageOf(error)}`);
      }
      this.#jobs.shift();
    }
    const [left, ...others] = this.#jobs.splice(0).map(({ file }) => file.name);
    const which = others.length ? `${left} and ${others.length} more` : left;
    if (left) this.#messages.say(`scan ${left}`, `Stopped: the scans and pictures of ${which} were not read.`);
    this.#stop = this.status = undefined;
    this.#render();
  }

  async #recognise({ file }: Job, signal: AbortSignal): Promise<Pile> {
    const pace = new Pace();
    const onProgress = (done?: number) => {
      const waiting = this.#jobs.length - 1;
      const detail = [done && pace.timeLeft(done), waiting && `${waiting} more to come`].filter(Boolean).join(' · ');
      this.status = { label: `Recognising text in ${file.name}`, done: done || undefined, detail };
      this.#render();
    };
    onProgress();
    await untilFilesAreKept();
    const url = LANGUAGE_FILES[this.language];
    const languageFiles = url ? { [this.language]: new URL(url, document.baseURI).href } : {};
    return this.#read(file, { signal, onProgress, languages: [this.language], languageFiles });
  }

  #sourcesOf({ ids }: Job) {
    return this.#sources.among([...ids.values()].filter((id) => id !== undefined));
  }

  #takeIn(job: Job, { documents, refused }: Pile): void {
    const { file, ids, missing } = job;
    const isAwaited = (name: string) => name === file.name || missing.includes(name);
    for (const { name, message } of refused) if (isAwaited(name)) this.#messages.fail(`scan ${name}`, message);
    const byId = new Map(documents.map((document) => [ids.get(document.name), document]));
    const wordsOf = ({ text, unread }: SourceDocument) =>
      [text, ...(unread ?? []).map(({ message }) => message)].join();
    for (const { id, content } of this.#sourcesOf(job)) {
      const document = byId.get(id);
      if (document && wordsOf(document) !== wordsOf(content)) this.#sources.replace(id, document);
    }
    const added = documents.filter(({ name }) => !ids.has(name));
    if (added.length) this.#sources.add(added);
  }
}
