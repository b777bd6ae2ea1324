// A finished summary inside the element, with the cited source opening beneath it.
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
  readonly summary: Summary;
  readonly #documents: readonly SourceDocument[];
  readonly #style?: Style;
  readonly #marks: Map<number, Marks>;
  #citation?: Citation;

  constructor(summary: Summary, documents: readonly SourceDocument[], style?: Style) {
    this.summary = summary;
    this.#documents = documents;
    this.#style = style;
    this.#marks = marksByDocument([{ documents: [...documents.keys()], summary }]);
  }

  render(host: ReactiveControllerHost, reader: Reader) {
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
    const { summary } = this;
    return html`${summary.notices.map((notice) => noticeView(noticeText(label, notice)))}
      ${summaryView({ summary, style: this.#style, label, current: this.#citation?.sentence, onCite })}
      ${this.#citation ? source(this.#citation) : nothing}`;
  }
}
