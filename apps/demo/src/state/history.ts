// The work as it stands, and the one history of this tab's changes to it. Every change passes through here.
import { apply, diff, isEmpty, type Patch, reusing } from './patch.ts';
import { NO_WORK, type Work } from './work.ts';

interface Step {
  /** What was done, as in "Removed lease.pdf". */
  label: string;
  /** Takes it back, whatever has been done since, here or in another tab. */
  back: Patch;
  burst?: unknown;
}

export class History {
  work = NO_WORK;
  /** What was last done or undone. */
  news = '';
  readonly #done: Step[] = [];
  /** A new change leaves these in place, so an Undo too many never costs a source. */
  readonly #undone: Step[] = [];
  readonly #onChange: (before: Work, isOwn: boolean) => void;

  constructor(onChange: (before: Work, isOwn: boolean) => void) {
    this.#onChange = onChange;
  }

  get toUndo(): string | undefined {
    return this.#done.at(-1)?.label;
  }

  get toRedo(): string | undefined {
    return this.#undone.at(-1)?.label;
  }

  /** Without a label it is no step of the history. Changes in a row with the same `burst`, such as keys, are one step. */
  change(change: Partial<Work>, label?: string, burst?: unknown): void {
    const next = { ...this.work, ...change };
    const back = diff(next, this.work);
    if (label && !isEmpty(back)) {
      const first = this.#isLast(burst) ? this.#done.pop() : undefined;
      this.#done.push({ back, burst, ...first, label });
      this.news = label;
    }
    this.#set(next, true);
  }

  /** Takes back a burst as if it had never been. */
  cancel(burst: unknown): void {
    const step = this.#isLast(burst) && this.#done.pop();
    if (!step) return;
    this.news = this.toUndo ?? '';
    this.#set(apply(this.work, step.back), true);
  }

  /** For what another tab has saved. */
  adopt(work: Work): void {
    this.#set(work, false);
  }

  undo(): void {
    this.#move(this.#done, this.#undone, 'Undone');
  }

  redo(): void {
    this.#move(this.#undone, this.#done, 'Redone');
  }

  #isLast(burst: unknown): boolean {
    return burst !== undefined && this.#done.at(-1)?.burst === burst;
  }

  #move(from: Step[], to: Step[], word: string): void {
    const step = from.pop();
    if (!step) return;
    const next = apply(this.work, step.back);
    const back = diff(next, this.work);
    if (!isEmpty(back)) to.push({ label: step.label, back });
    this.news = `${isEmpty(back) ? 'Overtaken by a later change' : word}: ${step.label}`;
    this.#set(next, true);
  }

  #set(work: Work, isOwn: boolean): void {
    const before = this.work;
    this.work = reusing(before, work);
    this.#onChange(before, isOwn);
  }
}
