// A summary inside the element, or its first sentences, with the cited source opening beneath it.
import type { SourceDocument, Style, Summary } from 'gistlens';
import { html, nothing, type ReactiveControllerHost } from 'lit';
import {
  type Citation,
  icon,
  type Marks,
  marksByDocument,
  noticeText,
  noticeView,
  placeOf,
  type Reader,
  summaryView,
} from './parts/index.ts';

export class Result {
  readonly #documents: readonly SourceDocument[];
  readonly #style?: Style;
  #summary?: Summary;
  #marks = new Map<number, Marks>();
  #citation?: Citation;

  constructor(documents: readonly SourceDocument[], style?: Style) {
    this.#documents = documents;
    this.#style = style;
  }

  /** A source that is open stays so while the summary grows. */
  render(summary: Summary, host: ReactiveControllerHost, reader: Reader) {
    if (summary !== this.#summary) this.#marks = marksByDocument([{ documents: [...this.#documents.keys()], summary }]);
    this.#summary = summary;
    const onCite = (citation?: Citation) => {
      this.#citation = citation;
      host.requestUpdate();
    };
    const label = (index: number) => ({
      number: index + 1,
      name: this.#documents[index].name || `Document ${index + 1}`,
    });
    const close = (event: Event) => {
      const root = (event.target as Element).getRootNode() as ShadowRoot;
      root.querySelector<HTMLElement>('[aria-current=true]')?.focus();
      onCite();
    };
    const source = ({ passages }: Citation) => {
      const index = passages[0].document;
      const { name } = label(index);
      return html`<div class="cited-source">
        <div>
          <span class="hint" dir="auto">${placeOf(name, passages[0])}</span>
          <button type="button" class="dismiss" aria-label="Close the source" @click=${close}>${icon('close')}</button>
        </div>
        ${reader.render({ name, document: this.#documents[index], marks: this.#marks.get(index), cited: passages })}
      </div>`;
    };
    return html`${summary.notices.map((notice) => noticeView(noticeText(label, notice)))}
      ${summaryView({ summary, style: this.#style, label, current: this.#citation?.sentence, onCite })}
      ${this.#citation ? source(this.#citation) : nothing}`;
  }
}
