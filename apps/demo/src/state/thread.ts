// Asking again. The question on show becomes an earlier turn and the new one takes its place, in one step of the history.
import type { History } from './history.ts';
import type { Results } from './results.ts';
import { type Cell, newId, type Settings } from './work.ts';

export class Thread {
  readonly #history: History;
  readonly #results: Results;

  constructor(history: History, results: Results) {
    this.#history = history;
    this.#results = results;
  }

  /** What a follow-up would follow. It need not be answered yet. */
  get present(): Cell | undefined {
    const [cell] = this.#results.cells;
    const isAsked = this.#history.work.settings.view === 'summary' && cell?.options.focus.length && !cell.error;
    return isAsked ? cell : undefined;
  }

  ask(focus: string, job: Settings['job'] = 'auto'): void {
    const { thread, settings } = this.#history.work;
    const { present } = this;
    const turns = (present ? [present] : []).map(({ documents, options, model, adapter }) => ({
      id: newId(),
      documents,
      options,
      model,
      adapterId: adapter,
    }));
    const change = { thread: [...thread, ...turns], settings: { ...settings, foci: [focus], job } };
    this.#history.change(change, `Asked “${focus}”`);
  }

  startAfresh(): void {
    const { settings } = this.#history.work;
    this.#history.change({ thread: [], settings: { ...settings, foci: [], job: 'auto' } }, 'Started a new thread');
  }
}
