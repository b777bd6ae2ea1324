// The visitor's corrected summaries, and the adapter that is learned from them.
import { messageOf, type Status, statusReporter } from '@gistlens/element/parts';
import { describeAdapter, LIMITS, type Summarizer } from 'gistlens';
import type { Correction, Learned, Teaching } from './work.ts';

const KEPT = 'The one in use is kept. To replace it anyway, untick it and press Learn.';

export class Teacher implements Teaching {
  corrections: Correction[] = [];
  learned?: Learned;
  /** Present while it learns. */
  status?: Status;
  error?: string;
  readonly #onChange: (change?: 'corrections' | 'adapter') => void;
  #learning?: AbortController;
  /** Of a run that was stopped, for the corrections as they were then. */
  #checkpoint?: Uint8Array<ArrayBuffer>;

  constructor(onChange: (change?: 'corrections' | 'adapter') => void) {
    this.#onChange = onChange;
  }

  /** The adapter that summaries are made with. */
  get inUse(): Learned | undefined {
    return this.learned?.isUsed ? this.learned : undefined;
  }

  /** One of the same documents and focus is not added again. Gives its place. */
  add(correction: Correction): number {
    const keyOf = ({ documents, focus }: Correction) => JSON.stringify([documents.map(({ text }) => text), focus]);
    const twin = this.corrections.findIndex((each) => keyOf(each) === keyOf(correction));
    if (twin >= 0) return twin;
    this.#setCorrections([...this.corrections, correction]);
    return this.corrections.length - 1;
  }

  rewrite(index: number, summary: string): void {
    this.#setCorrections(this.corrections.with(index, { ...this.corrections[index], summary }));
  }

  remove(index: number): void {
    this.#setCorrections(this.corrections.toSpliced(index, 1));
  }

  use(isUsed: boolean): void {
    this.error = undefined;
    if (this.learned) this.#setLearned({ ...this.learned, isUsed });
  }

  setAside(reason: string): void {
    this.use(false);
    this.error = reason;
    this.#onChange();
  }

  async learn(summarizer: Summarizer): Promise<void> {
    this.stop();
    this.#learning = new AbortController();
    const { signal } = this.#learning;
    const { corrections } = this;
    const word = statusReporter();
    this.status = { label: 'Starting' };
    this.#onChange();
    try {
      const { adapter, comparisons, scores, notices } = await summarizer.learn(corrections, {
        signal,
        resume: this.#checkpoint,
        onProgress: (progress) => {
          if (signal.aborted) return;
          this.status = word(progress);
          this.#onChange();
        },
        onEpoch: ({ checkpoint }) => {
          if (this.corrections === corrections) this.#checkpoint = checkpoint;
        },
      });
      const worse = notices.find(({ code }) => code === 'adapter-worse');
      // The checkpoint stays, so that learning again only compares.
      if (worse && this.inUse) throw new Error(`${worse.message} ${KEPT}`);
      this.#checkpoint = undefined;
      this.#setLearned({
        id: crypto.getRandomValues(new Uint32Array(2)).join('-'),
        adapter,
        model: summarizer.model,
        isUsed: !worse,
        heldOut: comparisons.map(({ example, before, after }) => {
          const { focus, summary } = corrections[example];
          return { focus, summary, before, after };
        }),
        scores,
        notices,
      });
    } catch (error) {
      if (signal.aborted) return;
      this.error = messageOf(error);
    }
    this.status = undefined;
    this.#onChange();
  }

  stop(): void {
    this.#learning?.abort();
    this.status = this.error = undefined;
    this.#onChange();
  }

  /** An adapter that was saved here, or learned by the command. */
  async open(file: File): Promise<void> {
    this.error = undefined;
    try {
      if (file.size > LIMITS.adapterBytes) throw new Error('It is too large to be an adapter.');
      const { model, scores } = await describeAdapter(file);
      const adapter = new Uint8Array(await file.arrayBuffer());
      const id = `${file.name} ${file.lastModified}`;
      this.#setLearned({ id, adapter, model, isUsed: true, heldOut: [], scores, notices: [] });
    } catch (error) {
      this.error = `${file.name}: ${messageOf(error)}`;
      this.#onChange();
    }
  }

  #setCorrections(corrections: Correction[]): void {
    this.corrections = corrections;
    this.#checkpoint = undefined;
    this.#onChange('corrections');
  }

  #setLearned(learned: Learned): void {
    this.learned = learned;
    this.#onChange('adapter');
  }
}
