// The answers inside the element, or their first sentences, with the cited source opening beneath the one that cites it.
// The reader and the lists are fetched when they are first shown.
import type { SourceDocument, Style, Summary } from 'gistlens';
import { type CSSResult, html, type LitElement, nothing } from 'lit';
import {
  type Citation,
  errorView,
  isList,
  type Marks,
  marksByDocument,
  messageOf,
  noticeText,
  noticeView,
  type Reader,
  summaryView,
} from './parts/index.ts';

export class Results {
  documents: readonly SourceDocument[] = [];
  style?: Style;
  /** The thread's earlier turns, oldest first. */
  earlier: Summary[] = [];
  /** The last finished answer to `foci`. It outlasts a press of Summarize, which may also bring in a follow-up. */
  answered?: { foci: unknown; summary: Summary };
  readonly #host: LitElement;
  readonly #marks = new WeakMap<Summary, Map<number, Marks>>();
  #cited?: Citation & { turn: number };
  #error?: string;
  #lists?: typeof import('./parts/lists.ts');
  #source?: typeof import('./cited-source.ts') & { reader: Reader };

  constructor(host: LitElement) {
    this.#host = host;
  }

  /** Other texts end the thread, whose answers could no longer be followed to them. */
  begin(documents: readonly SourceDocument[], style?: Style): void {
    const before = this.documents;
    if (before.length !== documents.length || documents.some(({ text }, index) => text !== before[index].text))
      this.clear();
    this.documents = documents;
    this.style = style;
    this.#cited = this.#error = undefined;
  }

  clear(): void {
    this.earlier = [];
    this.answered = undefined;
  }

  async prepare(summary: Summary): Promise<void> {
    if (!isList(summary)) return;
    this.#lists = await import('./parts/lists.ts');
    this.#adopt(this.#lists.listStyles);
  }

  /** A source that is open stays so while the summary grows. */
  render(summary: Summary, turn = this.earlier.length) {
    const { documents, style } = this;
    const label = (index: number) => ({ number: index + 1, name: documents[index].name || `Document ${index + 1}` });
    const cited = this.#cited?.turn === turn ? this.#cited : undefined;
    const onCite = (citation?: Citation) => this.#open(citation && { ...citation, turn });
    const source = ({ passages }: Citation) => {
      const marks = this.#marks.get(summary) ?? marksByDocument([{ documents: [...documents.keys()], summary }]);
      this.#marks.set(summary, marks);
      const index = passages[0].document;
      const reading = { name: label(index).name, document: documents[index], marks: marks.get(index), cited: passages };
      return this.#source?.sourceView(this.#source.reader, reading, onCite) ?? errorView(this.#error);
    };
    const view = (isList(summary) && this.#lists?.listView) || summaryView;
    const level = turn < this.earlier.length ? 4 : 3;
    return html`${summary.notices.map((notice) => noticeView(noticeText(label, notice)))}
      ${view({ summary, style, label, level, current: cited?.sentence, onCite })} ${cited ? source(cited) : nothing}`;
  }

  async #open(cited?: Citation & { turn: number }): Promise<void> {
    this.#cited = cited;
    try {
      const source = this.#source ?? (await import('./cited-source.ts'));
      this.#source ??= { ...source, reader: new source.Reader(this.#host) };
      this.#adopt(source.styles);
    } catch (error) {
      this.#error = messageOf(error);
    }
    this.#host.requestUpdate();
  }

  #adopt({ styleSheet }: CSSResult): void {
    const sheets = this.#host.shadowRoot?.adoptedStyleSheets;
    if (styleSheet && !sheets?.includes(styleSheet)) sheets?.push(styleSheet);
  }
}
