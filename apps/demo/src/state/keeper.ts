// Keeps the work on the device, if the visitor turns that on. Tabs that keep their work share it: each applies its own
// changes to whatever is stored, and tells the others to look. No tab writes over work that it has not taken in.
import { type Messages, messageOf } from '@gistlens/element/parts';
import { bytesOf, type HeldOriginals } from './originals.ts';
import { apply, diff, isEmpty, join } from './patch.ts';
import { fromSaved, isWork, toSaved, UnreadableWork, VERSION } from './saved-format.ts';
import {
  exchangeOriginals,
  exchangeVectors,
  leaveNote,
  noteKeys,
  readNote,
  removeNotes,
  type Stored,
  transact,
} from './saved-store.ts';
import type { HeldVectors } from './vectors.ts';
import { type Made, NO_WORK, type Work } from './work.ts';

/** Gathers a burst of changes, such as keys or the cells of a table, into one write. */
const DELAY_MS = 300;
const DELETED =
  'The saved work was deleted, in another tab or by the browser. It is all still here: tick Keep my work to save it again.';

interface Holder {
  work(): Work;
  made(): Made;
  vectors: HeldVectors;
  originals: HeldOriginals;
  adopt(work: Work, made?: Made): void;
  render(): void;
}

export class Keeper {
  isOn = false;
  /** Whether a record is stored, whoever wrote it. */
  isStored = false;
  /** The record is damaged or of a later version. It is left as it is, until the visitor has it replaced. */
  isBlocked = false;
  readonly #holder: Holder;
  readonly #messages: Messages;
  readonly #tabs = new BroadcastChannel('gistlens-work');
  /** The record as this tab last read or wrote it. */
  #base: { work: Work; revision?: number } = { work: NO_WORK };
  /** Whether this tab has been in step with the record ever since it was turned on. */
  #isShared = false;
  #changes = { made: 0, saved: 0 };
  /** The sources whose originals, if they have any, were stored or found no room. */
  #settled: ReadonlySet<number> = new Set();
  #lacksOriginals = false;
  #deletions = 0;
  /** Until then, joining other tabs stores nothing that the visitor did not mean to keep. */
  #isTouched = false;
  #note?: string;
  #timer?: ReturnType<typeof setTimeout>;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(holder: Holder, messages: Messages) {
    this.#holder = holder;
    this.#messages = messages;
    const sync = () => void this.sync();
    this.#tabs.onmessage = sync;
    // A tab that was frozen has heard nothing, and one that is hidden may be ended without notice.
    document.addEventListener('visibilitychange', sync);
    addEventListener('storage', ({ key }) => key && noteKeys(VERSION).includes(key) && sync());
    addEventListener('pagehide', () => this.secure());
  }

  get isSaved(): boolean {
    const isWritten = this.#changes.saved === this.#changes.made && this.#areOriginalsSettled;
    return this.isOn && this.#isShared && !this.#deletions && isWritten;
  }

  /** The room that the sources' originals take on the device. */
  get originalBytes(): number {
    if (!this.isOn || this.#lacksOriginals) return 0;
    return bytesOf(this.#holder.work().sources, this.#holder.originals);
  }

  get #areOriginalsSettled(): boolean {
    return this.#holder.work().sources.every(({ id }) => this.#settled.has(id) || !this.#holder.originals.has(id));
  }

  turnOn(): void {
    this.isOn = true;
    this.#messages.drop('keep');
    void this.sync();
  }

  /** Deletes the record, for every tab. Each still holds the work, and says that it is not saved. */
  async turnOff(): Promise<void> {
    this.isOn = false;
    this.#isTouched = true;
    this.#deletions++;
    this.#messages.drop('keep');
    const erase = async () => {
      await transact((stored) => {
        if (this.#isShared && stored) this.#takeInIfReadable(stored);
        return null;
      });
      removeNotes(noteKeys());
      this.isStored = this.isBlocked = false;
      this.#tabs.postMessage('look');
    };
    await this.#inTurn(() =>
      erase().finally(() => {
        this.#isShared = false;
        this.#settled = new Set();
        this.#deletions--;
        this.#holder.render();
      }),
    );
  }

  changed(): void {
    this.#isTouched = true;
    this.#changes.made++;
    if (this.isOn) this.#timer ??= setTimeout(() => this.sync(), DELAY_MS);
  }

  /** Takes in what other tabs have saved, and saves what is new here. A tab that is opening, or unused, joins in unasked. */
  sync({ isOpening = false } = {}): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return this.#inTurn(() => this.#exchange(isOpening));
  }

  /** For a tab that is closing. Says whether its work will be there at the next visit. */
  secure(): boolean {
    if (!this.isOn) return false;
    const patch = diff(this.#isShared ? this.#base.work : NO_WORK, this.#holder.work());
    removeNotes([this.#note]);
    this.#note = isEmpty(patch) ? undefined : leaveNote(patch);
    // A note has no room for a file.
    return (isEmpty(patch) || this.#note !== undefined) && this.#areOriginalsSettled;
  }

  #inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #exchange(isOpening: boolean): Promise<void> {
    let onCommit = () => {};
    try {
      await transact((stored) => {
        const notes = noteKeys(VERSION).filter((key) => key !== this.#note);
        this.isStored = stored !== undefined;
        this.isBlocked &&= this.isStored;
        const mayJoin = isOpening || !this.#isTouched;
        this.isOn ||= mayJoin && (this.isStored || notes.length > 0);
        if (this.isOn && this.#isShared && !stored) this.#stop(DELETED);
        if (!this.isOn) return;
        this.#isTouched = true;
        if (stored) this.#takeIn(stored);
        for (const key of notes) this.#replay(key);

        const [work, changes, note] = [this.#holder.work(), this.#changes.made, this.#note];
        const hasNews = !stored || changes !== this.#changes.saved || !isEmpty(diff(this.#base.work, work));
        const revision = hasNews ? Math.random() : this.#base.revision;
        onCommit = () => {
          this.#base = { work, revision };
          this.#changes.saved = changes;
          this.#isShared = this.isStored = true;
          removeNotes([...notes, note]);
          if (hasNews) this.#tabs.postMessage('look');
        };
        return hasNews ? { ...toSaved({ ...work, ...this.#holder.made() }), revision } : undefined;
      });
      onCommit();
      if (this.isOn) {
        const ids = new Set(this.#base.work.sources.map(({ id }) => id));
        await this.#keepOriginals(ids);
        // Vectors can be made again, so a disk that is too full for them must not stop the work from being kept.
        await exchangeVectors(ids, this.#holder.vectors).catch(() => {});
      }
    } catch (error) {
      this.isBlocked = error instanceof UnreadableWork;
      const reason = this.isBlocked ? '' : 'Your work could not be saved on this device: ';
      // Where storage is barred, only a visitor who asks for it needs to hear so.
      if (this.isOn) this.#stop(reason + messageOf(error));
    }
    this.#holder.render();
  }

  /** The text and the summaries are worth keeping without them. */
  async #keepOriginals(ids: ReadonlySet<number>): Promise<void> {
    try {
      await exchangeOriginals(ids, this.#holder.originals);
      if (this.#lacksOriginals) this.#messages.drop('originals');
      this.#lacksOriginals = false;
    } catch (error) {
      const message = `Your work is kept, but not all of its original files: ${messageOf(error)}`;
      if (!this.#lacksOriginals) this.#messages.fail('originals', message);
      this.#lacksOriginals = true;
    }
    this.#settled = ids;
  }

  #takeIn(stored: NonNullable<Stored>): void {
    const { revision } = stored;
    if (revision !== undefined && revision === this.#base.revision) return;
    const { cells, earlier, ...theirs } = fromSaved(stored);
    const [base, mine] = [this.#base.work, this.#holder.work()];
    this.#base = { work: theirs, revision };
    const merged = this.#isShared ? apply(theirs, diff(base, mine)) : join(theirs, base, mine);
    this.#holder.adopt(merged, { cells, earlier });
  }

  #takeInIfReadable(stored: NonNullable<Stored>): void {
    try {
      this.#takeIn(stored);
    } catch (error) {
      if (!(error instanceof UnreadableWork)) throw error;
    }
  }

  #replay(key: string): void {
    try {
      const work = apply(this.#holder.work(), readNote(key));
      if (isWork(work)) this.#holder.adopt(work);
    } catch {
      // Another tab has just taken the note, or it is damaged. Neither is a reason to hold back the rest of the work.
    }
  }

  #stop(reason: string): void {
    this.isOn = this.#isShared = false;
    this.#messages.fail('keep', reason);
  }
}
