// The sources' side of the page: ways to add them, their list, and the one being read.
import { errorView, filePicker, icon, pagesOf, Reader } from '@gistlens/element/parts';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueIn } from './controls.ts';
import { keepSwitch, replaceOffer } from './keep.ts';
import type { Page } from './page.ts';
import { sourceList } from './source-list.ts';

/** A text box lays out all that it holds at every key, so a paste longer than this becomes a source at once. */
const LONG_PASTE_CHARS = 50_000;
/** A longer selection is being copied, not offered as a focus. */
const SELECTION_CHARS = 200;

export class SourcesPane {
  readonly #page: Page;
  readonly #reader: Reader;
  #draft?: { name: string; text: string };
  #isDraftAside = false;
  #selection = '';
  /** The name being typed, which a render must not overwrite. */
  #renaming?: string;

  constructor(page: Page) {
    this.#page = page;
    this.#reader = new Reader(page);
    document.addEventListener('selectionchange', () => this.#watchSelection());
  }

  compose(): void {
    this.#draft ??= { name: '', text: '' };
    this.#isDraftAside = false;
    this.#page.showPane('sources');
    void this.#page.moveFocus('.composer textarea');
  }

  /** Makes room to read a source. What was typed comes back with Paste text. */
  setDraftAside(): void {
    this.#isDraftAside = true;
  }

  /** Makes a source of what was typed, and says whether there was any. */
  addDraft(): boolean {
    const draft = this.#draft;
    if (this.#isDraftAside || !draft?.text.trim()) return false;
    this.#draft = undefined;
    this.#page.workspace.add([draft]);
    return true;
  }

  render() {
    const { workspace } = this.#page;
    const { sources, intake, keeper, removed } = workspace;
    const undo = () => {
      workspace.undoRemove();
      void this.#page.moveFocus('.source.open .name');
    };
    return html`<section class="pane sources" aria-labelledby="sources-title">
      <div class="pane-head">
        <h2 id="sources-title">Sources</h2>
        ${filePicker(intake)}
        <button type="button" class="button" id="compose" @click=${() => this.compose()}>${icon('text')} Paste text</button>
      </div>
      <div class="notes">
        ${intake.render()} ${errorView(keeper.problem)} ${replaceOffer(this.#page)}
        ${
          removed
            ? html`<p class="undo hint"><span class="clipped">Removed ${removed.source.name}</span>
              <button type="button" class="button" id="undo" @click=${undo}>Undo</button></p>`
            : nothing
        }
      </div>
      ${sources.length ? sourceList(this.#page) : nothing} ${this.#draft && !this.#isDraftAside ? this.#composer(this.#draft) : this.#openSource()}
      ${keepSwitch(this.#page)}
    </section>`;
  }

  #composer(draft: { name: string; text: string }) {
    const close = () => {
      this.#draft = undefined;
      void this.#page.moveFocus('#compose');
    };
    const submit = (event: Event) => {
      event.preventDefault();
      if (this.addDraft()) close();
    };
    const paste = (event: ClipboardEvent) => {
      const text = event.clipboardData?.getData('text/plain') ?? '';
      if (text.length < LONG_PASTE_CHARS || draft.text.trim()) return;
      event.preventDefault();
      draft.text = text;
      submit(event);
    };
    return html`<form class="composer" @submit=${submit}>
      <input type="text" class="field" aria-label="Name" placeholder="Name (optional)" dir="auto" autocomplete="off"
        .value=${live(draft.name)} @input=${(event: Event) => Object.assign(draft, { name: valueIn(event) })} />
      <textarea class="field" aria-label="Text" placeholder="Paste or type a document" dir="auto" spellcheck="false" required
        .value=${live(draft.text)} @input=${(event: Event) => Object.assign(draft, { text: valueIn(event) })} @paste=${paste}></textarea>
      <div class="row">
        <button class="button primary">Add source</button>
        <button type="button" class="button quiet" @click=${close}>Cancel</button>
      </div>
    </form>`;
  }

  #openSource() {
    const { workspace } = this.#page;
    const { open, citation, results } = workspace;
    if (open === undefined) {
      return html`<div class="drop-zone">
        ${icon('file')}
        <p>Drop files, or paste text, anywhere on the page</p>
        <p class="hint">PDF, Word, HTML, Markdown, plain text and subtitles.<br />They never leave this device.</p>
      </div>`;
    }
    const { name, content } = workspace.source(open);
    const cited = citation?.id === open ? citation.passages : undefined;
    const pages = content.pages?.length;
    const type = (event: Event) => {
      this.#renaming = valueIn(event);
    };
    const rename = () => {
      const typed = this.#renaming;
      this.#renaming = undefined;
      if (typed !== undefined) workspace.rename(open, typed);
    };
    const focusOnSelection = () => {
      workspace.addFocus(this.#selection);
      getSelection()?.removeAllRanges();
      this.#page.showPane('summary', '#summarize');
    };
    return html`<div class="open-source">
      <div class="reader-head">
        <input type="text" aria-label="Name of this source" title="Rename" dir="auto" autocomplete="off" spellcheck="false"
          .value=${live(this.#renaming ?? name)} @input=${type} @change=${rename} @blur=${rename} />
        ${pages ? html`<span class="hint">${cited?.[0].page ? `${pagesOf(cited[0], ['Page', 'Pages'])} of ${pages}` : `${pages} p.`}</span>` : nothing}
      </div>
      ${this.#reader.render({ name, document: content, marks: results.marks.get(open), cited })}
      ${
        this.#selection
          ? html`<button type="button" class="button primary offer" @mousedown=${(event: Event) => event.preventDefault()}
            @click=${focusOnSelection}>${icon('lens')}<span class="clipped">Focus on “${this.#selection}”</span></button>`
          : nothing
      }
    </div>`;
  }

  #watchSelection(): void {
    const selection = getSelection();
    const reader = this.#page.querySelector('.reader');
    const isInReader = selection?.rangeCount && reader?.contains(selection.getRangeAt(0).commonAncestorContainer);
    const selected = isInReader ? selection.getRangeAt(0).toString() : '';
    const text = selected.length > SELECTION_CHARS ? '' : selected.replace(/\s+/g, ' ').trim();
    if (text === this.#selection) return;
    this.#selection = text;
    this.#page.requestUpdate();
  }
}
