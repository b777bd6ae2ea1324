// Takes in files and folders by drop, paste or picker and reads them in turn. A bad file gets a message; the others
// still load.
import { messageOf } from '@gistlens/base/errors';
import { checkFileSize } from '@gistlens/documents/formats';
import { LIMITS, type SourceDocument } from 'gistlens';
import type { Pile } from 'gistlens/documents';
import { html, nothing } from 'lit';
import { contentsOf, type Dropped, droppedIn } from './dropped.ts';
import { icon } from './icons.ts';
import type { Messages } from './messages.ts';
import { Pace, progressView, type Status } from './progress.ts';

export type Read = (file: File, options: { signal: AbortSignal; onProgress(done: number): void }) => Promise<Pile>;

interface Batch {
  waiting: Dropped[];
  stop: AbortController;
}

export class FileIntake {
  /** Present while files are read. */
  status?: Status;
  readonly #read: Read;
  readonly #messages: Messages;
  readonly #onChange: (read: SourceDocument[]) => void;
  #batch?: Batch;

  /** `onChange` gets a batch's documents together, at its end, so that they start one summary and not one each. */
  constructor(read: Read, messages: Messages, onChange: (read: SourceDocument[]) => void) {
    this.#read = read;
    this.#messages = messages;
    this.#onChange = onChange;
  }

  add(files: Iterable<Dropped>): void {
    if (this.#batch) this.#batch.waiting.push(...files);
    else void this.#readAll({ waiting: [...files], stop: new AbortController() });
  }

  render() {
    return this.status ? progressView(this.status, () => this.#batch?.stop.abort()) : nothing;
  }

  async #readAll(batch: Batch): Promise<void> {
    const { waiting } = batch;
    const { signal } = batch.stop;
    const pace = new Pace();
    const documents: SourceDocument[] = [];
    this.#batch = batch;
    for (let opened = 0; waiting.length && !signal.aborted; opened++) {
      const [next] = waiting;
      const { name } = next;
      const subject = `file ${name} ${next instanceof File ? next.webkitRelativePath : next.fullPath}`;
      const onProgress = (part: number) => {
        const done = (opened + part) / (opened + waiting.length) || undefined;
        this.status = { label: `Opening ${name}`, done, detail: done ? pace.timeLeft(done) : undefined };
        this.#onChange([]);
      };
      onProgress(0);
      try {
        this.#messages.drop(subject);
        if (next instanceof File) {
          checkFileSize(next);
          const pile = await this.#read(next, { signal, onProgress });
          documents.push(...pile.documents);
          for (const one of pile.refused) this.#messages.fail(subject + one.name.slice(name.length), one.message);
        } else {
          const contents = await contentsOf(next);
          if (!contents.length) throw new Error(`The folder ${name} is empty.`);
          if (opened + waiting.length + contents.length > LIMITS.documents) throw new Error('It holds too many files.');
          waiting.splice(1, 0, ...contents);
        }
      } catch (error) {
        if (signal.aborted) break;
        const message = messageOf(error);
        this.#messages.fail(subject, message.includes(name) ? message : `${name}: ${message}`);
      }
      waiting.shift();
    }
    if (waiting.length) {
      const left =
        waiting.length > 1 ? `${waiting[0].name} and ${waiting.length - 1} more were` : `${waiting[0].name} was`;
      this.#messages.say(`stopped at ${waiting[0].name}`, `Stopped: ${left} not added.`);
    }
    this.#batch = this.status = undefined;
    this.#onChange(documents);
  }
}

export function filePicker(intake: FileIntake) {
  const onPick = (event: Event) => {
    const input = event.target as HTMLInputElement;
    intake.add(input.files ?? []);
    input.value = '';
  };
  const open = (event: Event) => ((event.currentTarget as Element).nextElementSibling as HTMLInputElement).click();
  return html`<button type="button" class="button" part="button" @click=${open}>${icon('file')} Add files</button>
    <input type="file" multiple hidden @change=${onPick} />`;
}

/** Listeners that make an element take dropped and pasted files. It has the class `dropping` while files are over it. */
export function dropTarget(intake: FileIntake) {
  const hover = (event: DragEvent, isOver: boolean) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    (event.currentTarget as Element).classList.toggle('dropping', isOver);
  };
  return {
    dragover: (event: DragEvent) => hover(event, true),
    dragleave: (event: DragEvent) => hover(event, false),
    drop(event: DragEvent) {
      hover(event, false);
      if (event.dataTransfer?.files.length) intake.add(droppedIn(event.dataTransfer));
    },
    paste(event: ClipboardEvent) {
      // Word processors put a picture of the copied text beside the text itself, and file managers a file's name.
      const text = event.clipboardData?.getData('text/plain').trim();
      const files = [...(event.clipboardData?.files ?? [])].filter(
        ({ type, name }) => !text || text.includes(name) || !type.startsWith('image/'),
      );
      if (!files.length) return;
      event.preventDefault();
      intake.add(files);
    },
  };
}
