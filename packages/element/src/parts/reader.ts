// Shows a source with its highlights, and scrolls to the cited passage. A long text is all in the page, so the
// browser's search finds it, but only the pieces near the screen are laid out and marked.
import type { SourceDocument, Span } from 'gistlens';
import { css, html, nothing, type ReactiveController, type ReactiveControllerHost } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { type Marks, shadeOf } from './marks.ts';
import { overlaps, type Piece, toPieces, toRuns } from './spans.ts';
import { type Stretch, toStretches } from './structure.ts';
import { noticeView } from './summary.ts';

export interface Reading {
  name: string;
  document: SourceDocument;
  marks?: Marks;
  /** The reader scrolls to the first of these whenever it is given a new array. */
  cited?: readonly Span[];
}

/** Up to this many pieces are simply all laid out. */
const FEW_PIECES = 6;
/** Deeper items are set in no further, or a phone would have no room for their words. */
const DEEPEST = 4;

function stretchView({ depth, hasBullet, isQuoted, isAside }: Stretch, words: unknown) {
  if (!depth && !isQuoted && !isAside) return words;
  const kinds = [
    depth && `depth-${Math.min(depth, DEEPEST)}`,
    hasBullet && 'bullet',
    isQuoted && 'quoted',
    isAside && 'aside',
  ];
  return html`<div class=${kinds.filter(Boolean).join(' ')} role=${isQuoted ? 'blockquote' : isAside ? 'note' : nothing}
    title=${isAside ? 'Beside the main text' : nothing} dir="auto">${words}</div>`;
}

function markedText({ document, marks, cited = [] }: Reading, piece: Piece) {
  const layer = <T extends Span>(spans: readonly T[], kind: (span: T) => string) =>
    spans
      .filter((span) => overlaps(span, piece))
      .map((span) => ({ start: span.start, end: span.end, kind: kind(span) }));
  const spans = [
    ...layer(document.blocks ?? [], (block) => `block-${block.kind}`),
    ...layer(document.parts?.flatMap((part) => (part.kind === 'turn' ? part.label : [])) ?? [], () => 'speaker'),
    ...layer(marks?.relevance ?? [], ({ score }) => `shade-${shadeOf(score)}`),
    ...layer(marks?.drawn ?? [], () => 'drawn'),
    ...layer(cited, (span) => (span === cited[0] ? 'cited first' : 'cited')),
  ];
  const words = (stretch: Span) =>
    toRuns(document.text, stretch, spans).map(({ text, under }) => {
      const kinds = under.map(({ kind }) => kind).join(' ');
      if (kinds.includes('cited')) return html`<mark part="passage" class=${kinds}>${text}</mark>`;
      return kinds ? html`<span class=${kinds}>${text}</span>` : text;
    });
  return toStretches(document, piece).map((stretch) => stretchView(stretch, words(stretch)));
}

export class Reader implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #box = createRef<HTMLElement>();
  readonly #near = new Set<Piece>();
  #reading?: Reading;
  #pieces: Piece[] = [];
  #mustScroll = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  render(reading: Reading): unknown {
    const { document, marks, cited } = reading;
    if (document !== this.#reading?.document) {
      this.#pieces = toPieces(document);
      this.#near.clear();
    }
    this.#mustScroll ||= cited !== this.#reading?.cited;
    this.#reading = reading;

    const pieces = this.#pieces;
    const citedAt = cited?.length ? pieces.findIndex((piece) => overlaps(piece, cited[0])) : -2;
    const shown = pieces.map((piece, index) => {
      // The cited piece and its neighbours need their true heights before the scroll.
      const eager = pieces.length <= FEW_PIECES || Math.abs(index - citedAt) <= 1;
      const marked = eager || this.#near.has(piece);
      return guard([eager, marked, marked && marks, marked && cited], () => {
        const text = marked ? markedText(reading, piece) : document.text.slice(piece.start, piece.end);
        return html`${piece.page ? html`<div class="page-number">Page ${piece.page}</div>` : nothing}<div
            class=${eager ? 'piece' : 'piece lazy'} dir="auto"
            @contentvisibilityautostatechange=${(event: ContentVisibilityAutoStateChangeEvent) => this.#moved(piece, event)}
          >${text}</div>`;
      });
    });
    return keyed(
      document,
      html`${document.unread?.length ? html`<div class="unread">${document.unread.map(({ message }) => noticeView(message))}</div>` : nothing}
      <div class="reader" part="source" role="region" tabindex="0" aria-label="Text of ${reading.name}"
        ${ref(this.#box)}>${shown}</div>`,
    );
  }

  hostUpdated(): void {
    const box = this.#box.value;
    const passage = this.#mustScroll && box?.querySelector('.first');
    this.#mustScroll = false;
    if (!box || !passage) return;
    // Not scrollIntoView, which would also move the page, and the sentence being read with it.
    const scroll = () => {
      box.scrollTop += passage.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 4;
    };
    scroll();
    // Pieces that come near take their true heights a frame later, and not every browser anchors its scrolling.
    if (this.#pieces.length > FEW_PIECES) {
      requestAnimationFrame(() => requestAnimationFrame(() => passage.isConnected && scroll()));
    }
  }

  #moved(piece: Piece, { skipped }: ContentVisibilityAutoStateChangeEvent): void {
    if (skipped) this.#near.delete(piece);
    else this.#near.add(piece);
    this.#host.requestUpdate();
  }
}

export const readerStyles = css`
  .reader { overflow: auto; font: 1.1em / 1.55 var(--_serif); outline-offset: -2px; }
  .piece { white-space: pre-wrap; overflow-wrap: anywhere; }
  .piece.lazy { content-visibility: auto; contain-intrinsic-block-size: auto 60em; }
  .page-number {
    display: flex; align-items: center; gap: 0.8em; margin-block: 0.5em; user-select: none;
    color: var(--_soft); font-size: 0.85em; font-variant: all-small-caps; letter-spacing: 0.06em;
  }
  .page-number::after { content: ''; flex: 1; border-top: 1px solid var(--_line); }
  .unread { display: grid; flex: none; gap: 0.3em; padding: 0.5em 0.75em 0; font-size: 0.9em; }
  .piece > div { position: relative; padding-inline-start: calc(var(--_items, 0) * 1.2em + var(--_bar, 0em)); }
  .depth-1 { --_items: 1; } .depth-2 { --_items: 2; } .depth-3 { --_items: 3; } .depth-4 { --_items: 4; }
  .bullet::before { content: '•'; position: absolute; margin-inline-start: -0.9em; }
  .piece > :is(.quoted, .aside) { --_bar: 0.8em; border-inline-start: 3px solid var(--_edge); }
  .piece > .aside { border-inline-start-style: dotted; font-size: 0.88em; color: var(--_soft); }
  .block-heading, .speaker { font-weight: 650; }
  .block-caption, .block-references { font-size: 0.88em; }
  .block-table, .block-code { font: 0.78em ui-monospace, monospace; }
  .shade-1 { background: color-mix(in srgb, var(--_focus) 12%, transparent); }
  .shade-2 { background: color-mix(in srgb, var(--_focus) 26%, transparent); }
  .shade-3 { background: color-mix(in srgb, var(--_focus) 44%, transparent); }
  .drawn { text-decoration: underline 1.5px var(--_accent); text-underline-offset: 0.22em; }
  mark.cited {
    color: var(--_paper); background: var(--_accent); text-decoration: none;
    padding-block: 0.14em; border-radius: 2px; box-decoration-break: clone;
  }
`;
