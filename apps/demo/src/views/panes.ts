// Which pane a narrow screen shows. The sources are a step in the browser's history, so Back leads to the summary.

export type Pane = 'sources' | 'summary';

export class Panes {
  shown: Pane = 'summary';
  /** As in index.css. */
  readonly #narrow = matchMedia('(width < 56rem)');
  /** Going back takes a moment, in which the visitor may have moved on. */
  #isGoingBack = false;

  constructor(onTravel: () => void) {
    history.replaceState(null, '');
    this.#narrow.addEventListener('change', () => this.show(this.shown));
    addEventListener('popstate', ({ state }) => {
      if (this.#isGoingBack) {
        this.#isGoingBack = false;
        return this.show(this.shown);
      }
      this.shown = state === 'sources' ? 'sources' : 'summary';
      onTravel();
    });
  }

  get isNarrow(): boolean {
    return this.#narrow.matches;
  }

  show(pane: Pane): void {
    this.shown = pane;
    const needsStep = pane === 'sources' && this.isNarrow;
    if (this.#isGoingBack || needsStep === (history.state === 'sources')) return;
    this.#isGoingBack = !needsStep;
    if (needsStep) history.pushState('sources', '');
    else history.back();
  }
}
