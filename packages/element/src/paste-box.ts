// Where a visitor brings documents to an element that was given none: a text box, and files.
import type { SourceDocument } from 'gistlens';
import { html } from 'lit';
import type { Read } from './parts/files.ts';
import { dropTarget, FileIntake, filePicker, icon, Messages, withoutEcho, withoutTwins } from './parts/index.ts';

const read: Read = async (file, options) =>
  (await import('gistlens/documents')).readDocuments(
    { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) },
    options,
  );

export class PasteBox {
  #text = '';
  files: SourceDocument[] = [];
  readonly #onChange: () => void;
  readonly #messages = new Messages(() => this.#onChange());
  readonly #intake = new FileIntake(read, this.#messages, (added) =>
    this.#setFiles([...this.files, ...withoutTwins(this.files, added, this.#messages)]),
  );

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get documents(): SourceDocument[] {
    return this.#text.trim() ? [{ name: 'Pasted text', text: this.#text }, ...this.files] : this.files;
  }

  render() {
    const on = dropTarget(this.#intake);
    const onInput = (event: Event) => {
      this.#text = (event.target as HTMLTextAreaElement).value;
    };
    const remove = (event: Event, file: SourceDocument) => {
      (event.currentTarget as Element).closest('.paste-box')?.querySelector('textarea')?.focus();
      this.#setFiles(this.files.filter((other) => other !== file));
    };
    const chip = (file: SourceDocument) =>
      html`<span class="chip file" part="file"><span dir="auto">${file.name}</span><button type="button" class="dismiss"
        aria-label="Remove ${file.name}" @click=${withoutEcho((event) => remove(event, file))}>${icon('close')}</button></span>`;
    return html`<div class="paste-box" data-home=".paste-box > .row > .button" @dragover=${on.dragover} @dragleave=${on.dragleave} @drop=${on.drop} @paste=${on.paste}>
      <textarea class="field" part="input" rows="5" dir="auto" spellcheck="false" aria-label="Text to summarize"
        placeholder="Paste text, or drop files here" .value=${this.#text} @input=${onInput}></textarea>
      <div class="row">${filePicker(this.#intake)} ${this.files.map(chip)}</div>
      ${this.#intake.render()} ${this.#messages.render()}
    </div>`;
  }

  #setFiles(files: SourceDocument[]): void {
    this.files = files;
    this.#onChange();
  }
}
