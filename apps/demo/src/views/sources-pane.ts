// The sources' side of the page: ways to add them, their list, and the one being read.
import { filePicker, icon, pagesOf, Reader, withoutEcho } from '@gistlens/element/parts';
import type { Source } from 'gistlens';
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { LANGUAGES, showsMore } from '../state/scans.ts';
import { dropdown, segmented, valueIn } from './controls.ts';
import { OriginalView } from './original-view.ts';
import type { Shell } from './shell.ts';
import { sourceList } from './source-list.ts';

/** A text box lays out all that it holds at every key, so a paste longer than this becomes a source at once. */
const LONG_PASTE_CHARS = 50_000;
/** A longer selection is being copied, not offered as a focus. */
const SELECTION_CHARS = 200;

const FORMS = { text: 'Text', both: 'Both', original: 'Original' };
type Form = keyof typeof FORMS;

const languageNames = new Intl.DisplayNames('en', { type: 'language' });
const nameOf = (code: string) => `${languageNames.of(code.slice(0, 3))}${code.slice(3).replaceAll('_', ' ')}`;

export class SourcesPane {
  readonly #page: Shell;
  readonly #reader: Reader;
  /** Unless the visitor has said which, the text box shows while there is a draft. */
  #view?: 'composer' | 'reader';
  #selection = '';
  readonly #original: OriginalView;
  /** Of a source that has an original. Until the visitor picks one, the first click on a sentence brings that in. */
  #form?: Form;
  /** A copy for each form, so that the passage is scrolled to again when its room changes. */
  #cited?: { of?: readonly Source[]; form: Form; passages?: Source[] };

  constructor(page: Shell) {
    this.#page = page;
    this.#reader = new Reader(page);
    this.#original = new OriginalView(page);
    document.addEventListener('selectionchange', () => this.#watchSelection());
  }

  compose(): void {
    this.#view = 'composer';
    this.#page.showPane('sources');
    void this.#page.moveFocus('.composer textarea');
  }

  /** Makes room to read a source. What was typed comes back with Paste text. */
  setDraftAside(): void {
    this.#view = this.#page.workspace.sources.draft && 'reader';
  }

  /** Makes a source of what was typed, and says whether there was any. */
  addDraft(text?: string): boolean {
    if (this.#view === 'reader' || !this.#page.workspace.sources.addDraft(text)) return false;
    this.#view = undefined;
    return true;
  }

  render() {
    const { sources, intake } = this.#page.workspace;
    const isComposing = this.#view ? this.#view === 'composer' : sources.draft;
    return html`<section class="pane sources" aria-labelledby="sources-title" data-home="#compose">
      <div class="pane-head">
        <h2 id="sources-title">Sources</h2>
        ${filePicker(intake)}
        <button type="button" class="button" id="compose" @click=${() => this.compose()}>${icon('text')} Paste text</button>
      </div>
      ${sources.all.length ? sourceList(this.#page) : nothing} ${isComposing ? this.#composer() : this.#openSource()}
    </section>`;
  }

  #composer() {
    const { sources } = this.#page.workspace;
    const { name = '', text = '' } = sources.draft ?? {};
    const write = (field: 'name' | 'text') => (event: Event) => {
      this.#view = 'composer';
      sources.write({ [field]: valueIn(event) });
    };
    const cancel = withoutEcho(() => {
      this.#view = undefined;
      sources.discardDraft();
    });
    const submit = (event: Event) => {
      event.preventDefault();
      this.addDraft();
    };
    const paste = (event: ClipboardEvent) => {
      const pasted = event.clipboardData?.getData('text/plain') ?? '';
      if (pasted.length >= LONG_PASTE_CHARS && !text.trim() && this.addDraft(pasted)) event.preventDefault();
    };
    return html`<form class="composer" @submit=${submit}>
      <input type="text" class="field" aria-label="Name" placeholder="Name (optional)" dir="auto" autocomplete="off"
        .value=${live(name)} @input=${write('name')} />
      <textarea class="field" aria-label="Text" placeholder="Paste or type a document" dir="auto" spellcheck="false" required
        .value=${live(text)} @input=${write('text')} @paste=${paste}></textarea>
      <div class="row">
        <button class="button primary">Add source</button>
        <button type="button" class="button quiet" @click=${cancel}>Cancel</button>
      </div>
    </form>`;
  }

  #openSource() {
    const { workspace } = this.#page;
    const { sources, results } = workspace;
    const { open, citation, renaming } = sources;
    if (open === undefined) {
      return html`<div class="drop-zone">
        ${icon('file')}
        <p>Drop files or a folder, or paste text, anywhere on the page</p>
        <p class="hint">PDF, Word, scans and pictures, mail, slides, sheets, books, web pages, any text, or a zip of them.<br />They never leave this device.</p>
        ${this.#languagePicker()}
      </div>`;
    }
    const { name, content } = sources.byId(open);
    const original = sources.originals.get(open);
    if (original && citation?.chosen) this.#form ??= matchMedia('(width < 56rem)').matches ? 'original' : 'both';
    const form = (original && this.#form) || 'text';
    const of = citation?.id === open ? citation.passages : undefined;
    if (this.#cited?.form !== form || this.#cited.of !== of) this.#cited = { of, form, passages: of?.slice() };
    const cited = this.#cited.passages;
    const pickForm = (picked: Form) => {
      this.#form = picked;
      this.#page.requestUpdate();
    };
    const pages = content.pages?.length;
    const onKey = ({ key, isComposing }: KeyboardEvent) => {
      if (isComposing || (key !== 'Enter' && key !== 'Escape')) return;
      sources.stopRenaming({ cancel: key === 'Escape' });
      sources.startRenaming(open);
    };
    // Keyed, so that keys meant for a source that another tab has just removed do not land on the next.
    const nameField = html`<input type="text" aria-label="Name of this source" title="Rename" dir="auto" autocomplete="off"
      spellcheck="false" .value=${live((renaming?.id === open ? renaming.typed : undefined) ?? name)}
      @focus=${() => sources.startRenaming(open)} @input=${(event: Event) => sources.rename(open, valueIn(event))}
      @keydown=${onKey} @blur=${() => sources.stopRenaming()} />`;
    const focusOnSelection = () => {
      workspace.addFocus(this.#selection);
      getSelection()?.removeAllRanges();
      this.#page.showPane('summary', '#summarize');
    };
    return html`<div class="open-source">
      <div class="reader-head">
        ${keyed(open, nameField)}
        ${pages ? html`<span class="hint">${cited?.[0].page ? `${pagesOf(cited[0], ['Page', 'Pages'])} of ${pages}` : `${pages} p.`}</span>` : nothing}
        ${original ? segmented('Show', FORMS, form, pickForm) : nothing}
      </div>
      <div class="forms">
        ${original && form !== 'text' ? this.#original.render({ name, original, cited, isAlone: form === 'original' }) : nothing}
        ${
          form === 'original'
            ? nothing
            : html`<div class="text">
              ${original && (content.recognised || showsMore(content)) ? this.#recognition(open, Boolean(content.recognised)) : nothing}
              ${this.#reader.render({ name, document: content, marks: results.marks.get(open), cited })}
            </div>`
        }
      </div>
      ${
        this.#selection
          ? html`<button type="button" class="button primary offer" @mousedown=${(event: Event) => event.preventDefault()}
            @click=${focusOnSelection}>${icon('lens')}<span class="clipped">Focus on “${this.#selection}”</span></button>`
          : nothing
      }
    </div>`;
  }

  #languagePicker() {
    const { scans } = this.#page.workspace.files;
    const choices = Object.fromEntries(LANGUAGES.map((code) => [code, nameOf(code)]));
    return dropdown('Language of scans', choices, scans.language, (code) => {
      scans.language = code;
    });
  }

  #recognition(id: number, hasRecognised: boolean) {
    const { scans } = this.#page.workspace.files;
    return html`<div class="recognition hint">
      ${this.#languagePicker()}
      <button type="button" class="button quiet" aria-disabled=${scans.isReading(id)} @click=${() => scans.readAgain(id)}>
        ${hasRecognised ? 'Recognise again' : 'Recognise text'}</button>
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
