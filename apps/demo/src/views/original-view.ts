// The frame for a source's original. What fills it is fetched only once a visitor asks to see one.
import { errorView, messageOf } from '@gistlens/element/parts';
import type { Source } from 'gistlens';
import type { Original } from 'gistlens/documents';
import { html, nothing, type ReactiveController } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { Pages } from '../original/pages.ts';
import { untilFilesAreKept } from '../state/offline.ts';
import type { Shell } from './shell.ts';

const ZOOM_STEP = 1.4;

interface Showing {
  name: string;
  original: Original;
  /** It scrolls to the first of these whenever it is given a new array. */
  cited?: readonly Source[];
  /** It stands in for the text, where the keyboard lands. */
  isAlone: boolean;
}

export class OriginalView implements ReactiveController {
  readonly #page: Shell;
  readonly #frame = createRef<HTMLElement>();
  #wanted?: Showing;
  #open?: Pick<Showing, 'original' | 'cited'> & {
    frame: HTMLElement;
    stop: AbortController;
    pages?: Pages;
    error?: string;
  };

  constructor(page: Shell) {
    this.#page = page;
    page.addController(this);
  }

  render(showing: Showing) {
    this.#wanted = showing;
    const { pages, error } =
      this.#open?.original === showing.original ? this.#open : { pages: undefined, error: undefined };
    const zoom = (label: string, sign: string, factor: number) =>
      html`<button type="button" class="button" aria-label=${label} title=${label} @click=${() => pages?.zoomBy(factor)}>${sign}</button>`;
    return html`<div class="original">
      <div class="sheets ${showing.isAlone ? 'reader' : ''}" role="region" tabindex="0" aria-label="Original of ${showing.name}"
        ${ref(this.#frame)}></div>
      ${pages ? html`<div class="zoom">${zoom('Zoom out', '−', 1 / ZOOM_STEP)}${zoom('Zoom in', '+', ZOOM_STEP)}</div>` : nothing}
      ${pages ? nothing : html`<div class="awaited">${error ? errorView(error) : html`<p class="hint" role="status">Opening the original</p>`}</div>`}
    </div>`;
  }

  hostUpdated(): void {
    const [wanted, frame] = [this.#wanted, this.#frame.value];
    this.#wanted = undefined;
    if (this.#open?.original !== wanted?.original || this.#open?.frame !== frame) {
      this.#open?.stop.abort();
      this.#open = wanted && frame && { original: wanted.original, frame, stop: new AbortController() };
      void this.#fill();
    }
    const open = this.#open;
    if (!open?.pages || open.cited === wanted?.cited) return;
    open.cited = wanted?.cited;
    open.pages.cite(open.cited ?? []);
  }

  async #fill(): Promise<void> {
    const open = this.#open;
    if (!open) return;
    try {
      await untilFilesAreKept();
      open.pages = await (await import('../original/pages.ts')).Pages.open(open.frame, open.original, open.stop.signal);
    } catch (error) {
      open.error = navigator.onLine
        ? `The original could not be shown: ${messageOf(error)}`
        : 'To show an original for the first time, the page needs the network.';
    }
    this.#page.requestUpdate();
  }
}
