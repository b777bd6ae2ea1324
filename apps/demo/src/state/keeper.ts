// Keeps the work in IndexedDB, if the visitor turns that on. A record that this tab has not seen is replaced only
// when the visitor says so.
import { messageOf } from '@gistlens/element/parts';
import { createStore, del, get, promisifyRequest } from 'idb-keyval';
import { fromSaved, toSaved, type Work } from './saved-format.ts';

const KEY = 'work';
/** Gathers a burst of changes, such as the cells of a table, into one write. */
const DELAY_MS = 300;
const TAKEN = 'Another tab has saved other work on this device, so this tab is not saving.';
const DELETED = 'Another tab has deleted the saved work, so this tab has stopped saving.';

const reasonOf = (error: DOMException | null) =>
  error?.name === 'QuotaExceededError' ? 'There is no room left.' : error?.message || 'The browser gave up the write.';

export class Keeper {
  /** `apart`: this tab is not saving, but a record is stored. */
  state: 'off' | 'apart' | 'saving' | 'saved' = 'off';
  problem?: string;
  readonly #store = createStore('gistlens-page', 'saved');
  readonly #work: () => Work;
  readonly #onChange: () => void;
  /** Names the record that this tab last read or wrote. */
  #revision?: number;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(work: () => Work, onChange: () => void) {
    this.#work = work;
    this.#onChange = onChange;
    document.addEventListener('visibilitychange', () => this.#timer && this.#save());
  }

  get isOn(): boolean {
    return this.state === 'saving' || this.state === 'saved';
  }

  /** What cannot be opened is left as it is. */
  async open(): Promise<Work | undefined> {
    const saved = await this.#read();
    if (saved === undefined) return undefined;
    try {
      const work = fromSaved(saved);
      this.#revision = saved.revision;
      this.state = 'saved';
      return work;
    } catch (error) {
      await this.#fail(messageOf(error));
      return undefined;
    }
  }

  turnOn({ replace = false } = {}): void {
    this.problem = undefined;
    this.state = 'saving';
    void this.#save(replace);
    this.#onChange();
  }

  /** Deletes the record, whoever wrote it. */
  async turnOff(): Promise<void> {
    this.state = 'off';
    this.problem = undefined;
    this.#onChange();
    await del(KEY, this.#store);
    this.#revision = undefined;
  }

  changed(): void {
    if (!this.isOn) return;
    this.state = 'saving';
    this.#timer ??= setTimeout(() => this.#save(), DELAY_MS);
  }

  /** Finds out whether a record is stored while this tab is not saving. */
  async look(): Promise<void> {
    const saved = await this.#read();
    if (this.isOn) return;
    this.state = saved === undefined ? 'off' : 'apart';
    if (saved === undefined) this.#revision = undefined;
    this.#onChange();
  }

  /** Where storage is barred nothing was saved; turning saving on will say why. */
  async #read() {
    try {
      return await get(KEY, this.#store);
    } catch {
      return undefined;
    }
  }

  async #save(replace = false): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.isOn) return;
    let clash: string | undefined;
    let known = this.#revision;
    const next = (stored?: { revision?: number }) => {
      known = this.#revision;
      if (stored === undefined) clash = known === undefined ? undefined : DELETED;
      else clash = known !== undefined && stored.revision === known ? undefined : TAKEN;
      if (replace) clash = undefined;
      if (clash) throw new Error(clash);
      this.#revision = Math.random();
      return { ...toSaved(this.#work()), revision: this.#revision };
    };
    try {
      await this.#update(next);
      if (this.state === 'saving' && !this.#timer) this.state = 'saved';
      this.#onChange();
    } catch (error) {
      this.#revision = known;
      await this.#fail(clash ?? `Your work could not be saved on this device: ${messageOf(error)}`);
    }
  }

  /** A full disk aborts the transaction as it commits. Only the abort carries that error. */
  #update(next: (stored?: { revision?: number }) => unknown): Promise<void> {
    return this.#store('readwrite', async (store) => {
      const { transaction } = store;
      store.put(next(await promisifyRequest(store.get(KEY))), KEY);
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(new Error(reasonOf(transaction.error)));
      });
    });
  }

  async #fail(problem: string): Promise<void> {
    this.state = 'off';
    this.problem = problem;
    await this.look();
  }
}
