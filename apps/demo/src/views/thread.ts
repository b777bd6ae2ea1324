// The thread's earlier turns, which stand above the box in which the next is asked.
import { withoutEcho } from '@gistlens/element/parts';
import { html, nothing } from 'lit';
import { titledCell } from './cells.ts';
import type { Shell } from './shell.ts';

export class ThreadView {
  readonly #page: Shell;
  #shown = 0;

  constructor(page: Shell) {
    this.#page = page;
  }

  render() {
    const page = this.#page;
    const { thread, results, settings } = page.workspace;
    const turns = settings.view === 'summary' && results.cells.length ? results.turns : [];
    // Or a new turn would push the box, and the answer under it, out of sight.
    if (turns.length > this.#shown) void page.updateComplete.then(() => page.querySelector('.ask')?.scrollIntoView());
    this.#shown = turns.length;
    if (!turns.length) return nothing;
    const startAfresh = withoutEcho(() => {
      thread.startAfresh();
      void page.moveFocus('.focus-box input');
    });
    return html`<div class="card thread" role="group" aria-label="Earlier questions">
      ${turns.map((cell) => titledCell(page, cell))}
      <div class="result-foot">
        <p class="hint">What you ask below follows on from this.</p>
        <div><button type="button" class="button quiet" @click=${startAfresh}>New thread</button></div>
      </div>
    </div>`;
  }
}
