// The visitor's corrected summaries, and the adapters that are learned from them or opened. A new adapter never takes
// the place of an old one: it joins the list, and is used only if nothing speaks against it.
import { Messages, messageOf, type Status, statusReporter } from '@gistlens/element/parts';
import { describeAdapter, GistlensError, LIMITS, type Notice, type Summarizer } from 'gistlens';
import type { History } from './history.ts';
import { type Correction, type Learned, newId, withFields } from './work.ts';

const isSame = (a: Uint8Array, b: Uint8Array) => a.length === b.length && a.every((byte, index) => byte === b[index]);

const HOLDS_TEXT: Notice = {
  code: 'adapter-holds-text',
  message: 'This adapter holds the text of some of its examples. Share it only with those who may read them.',
};

export class Teacher {
  /** Present while it learns. */
  status?: Status;
  readonly messages: Messages;
  readonly #history: History;
  readonly #onChange: () => void;
  /** Ids of adapters that the model of this tab has refused. Another tab's model may take them. */
  readonly #misfits = new Set<string>();
  #learning?: AbortController;
  /** Of a run that was stopped. */
  #checkpoint?: { corrections: Correction[]; bytes: Uint8Array<ArrayBuffer> };

  constructor(history: History, onChange: () => void) {
    this.#history = history;
    this.#onChange = onChange;
    this.messages = new Messages(onChange);
  }

  get corrections(): Correction[] {
    return this.#history.work.corrections;
  }

  get adapters(): Learned[] {
    return this.#history.work.adapters;
  }

  /** The adapter that summaries are made with. */
  get inUse(): Learned | undefined {
    return this.adapters.findLast(({ id, isUsed }) => isUsed && !this.#misfits.has(id));
  }

  get isSetAside(): boolean {
    return !this.inUse && this.adapters.some(({ isUsed }) => isUsed);
  }

  /** One of the same documents and focus is not added again. Gives its place. */
  add(correction: Omit<Correction, 'id'>): number {
    const keyOf = ({ documents, focus }: typeof correction) =>
      JSON.stringify([documents.map(({ text }) => text), focus]);
    const twin = this.corrections.findIndex((each) => keyOf(each) === keyOf(correction));
    if (twin >= 0) return twin;
    const number = this.corrections.length + 1;
    this.#history.change(
      { corrections: [...this.corrections, { ...correction, id: newId() }] },
      `Added example ${number}`,
    );
    return number - 1;
  }

  rewrite(index: number, summary: string): void {
    const { id } = this.corrections[index];
    this.#history.change(
      { corrections: withFields(this.corrections, id, { summary }) },
      `Rewrote example ${index + 1}`,
      id,
    );
  }

  remove(index: number): void {
    this.#history.change({ corrections: this.corrections.toSpliced(index, 1) }, `Removed example ${index + 1}`);
  }

  /** Without an id, none is used. */
  use(id?: string): void {
    if (id) this.#misfits.delete(id);
    this.messages.drop('adapter');
    const adapters = this.adapters.map((one) => ({ ...one, isUsed: one.id === id }));
    this.#history.change({ adapters }, id ? 'Chose an adapter' : 'Set the adapter aside');
  }

  removeAdapter(id: string): void {
    this.#history.change({ adapters: this.adapters.filter((one) => one.id !== id) }, 'Removed an adapter');
  }

  setAside(id: string, reason: string): void {
    this.#misfits.add(id);
    this.messages.fail('adapter', reason);
  }

  modelChanged(): void {
    this.#misfits.clear();
    this.#checkpoint = undefined;
    this.messages.drop('adapter');
    this.stop('Learning was cancelled, since the model was changed. Your examples are kept.');
  }

  async learn(summarizer: Summarizer): Promise<void> {
    this.#learning?.abort();
    this.#learning = new AbortController();
    const { signal } = this.#learning;
    const { corrections } = this;
    const word = statusReporter();
    this.status = { label: 'Starting to learn' };
    this.messages.drop('learning');
    try {
      const examples = corrections.map(({ id: _, ...example }) => example);
      const { adapter, comparisons, scores, notices } = await summarizer.learn(examples, {
        signal,
        resume: this.#checkpoint?.corrections === corrections ? this.#checkpoint.bytes : undefined,
        onProgress: (progress) => {
          if (signal.aborted) return;
          this.status = word(progress);
          this.#onChange();
        },
        onEpoch: ({ checkpoint }) => {
          this.#checkpoint = { corrections, bytes: checkpoint };
        },
      });
      const heldOut = comparisons.map(({ example, before, after }) => {
        const { focus, summary } = corrections[example];
        return { focus, summary, before, after };
      });
      const learned = { adapter, model: summarizer.model, heldOut, scores, notices };
      const isWorse = notices.some(({ code }) => code === 'adapter-worse');
      const doubt = isWorse ? 'It did worse than none' : this.#doubtOf(learned);
      this.status = this.#checkpoint = undefined;
      this.messages.say('learning', `Learning has finished. ${this.#take(learned, 'Learned an adapter', doubt)}`);
    } catch (error) {
      if (signal.aborted) return;
      this.status = undefined;
      this.messages.fail('learning', messageOf(error));
    }
  }

  stop(reason = 'Learning was stopped. Learn takes it up again.'): void {
    if (!this.status) return;
    this.#learning?.abort();
    this.status = undefined;
    this.messages.say('learning', reason);
  }

  /** An adapter that was saved here, or learned by the command. */
  async open(file: File, summarizer?: Summarizer): Promise<void> {
    this.messages.say('adapter', `Checking ${file.name}.`);
    try {
      if (file.size > LIMITS.adapterBytes) throw new Error('It is too large to be an adapter.');
      const { model, scores, holdsText } = await describeAdapter(file);
      const adapter = new Uint8Array(await file.arrayBuffer());
      // Only the model can tell whether an adapter fits: the same weights go by many names.
      await summarizer?.summarize('Does it fit?', { adapter });
      const opened = { adapter, model, heldOut: [], scores, notices: holdsText ? [HOLDS_TEXT] : [] };
      const isUnchecked = !summarizer && this.inUse;
      const doubt = isUnchecked ? 'No model is loaded to check it' : this.#doubtOf(opened);
      this.messages.say('adapter', `${file.name} is open. ${this.#take(opened, `Opened ${file.name}`, doubt)}`);
    } catch (error) {
      const isMisfit = error instanceof GistlensError && error.code === 'adapter-mismatch';
      this.messages.fail('adapter', `${file.name}: ${messageOf(error)}${isMisfit ? ' It was not opened.' : ''}`);
    }
  }

  /** Why an adapter should not take over from the one in use. */
  #doubtOf({ scores }: Pick<Learned, 'scores'>): string | undefined {
    if (!this.inUse) return undefined;
    if (!scores) return 'It has no score to set against the one in use';
    if (scores.after < scores.before) return 'It did worse than none';
    return scores.after < (this.inUse.scores?.after ?? 0) ? 'It scored lower than the one in use' : undefined;
  }

  /** Says what became of it. */
  #take(learned: Omit<Learned, 'id' | 'isUsed'>, label: string, doubt?: string): string {
    const twin = this.adapters.find(({ adapter }) => isSame(adapter, learned.adapter));
    const taken = twin ?? { ...learned, id: String(newId()), isUsed: false };
    const all = twin ? this.adapters : [...this.adapters, taken];
    this.#history.change({ adapters: doubt ? all : all.map((one) => ({ ...one, isUsed: one === taken })) }, label);
    if (this.inUse?.id === taken.id) return 'The adapter is in use.';
    return doubt ? `${doubt}, so it is kept but not used.` : 'It does not fit this model.';
  }
}
