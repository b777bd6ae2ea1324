// A summary whose sentences lead to their sources, with warnings on the words in doubt and what the source says.
import type { Source, Style, Summary, SummarySentence, Warning } from 'gistlens';
import { css, html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { citedBy, type Label, marksOf, placeOf, quotationOf } from './citations.ts';
import { toRuns } from './spans.ts';

export interface Citation {
  sentence: SummarySentence;
  /** Passages of one document, the one to scroll to first. */
  passages: Source[];
  /** False when the keyboard only passed by, which should not take the visitor away from the summary. */
  chosen: boolean;
}

export interface SummaryView {
  summary: Summary;
  style?: Style;
  label: Label;
  current?: SummarySentence;
  /** Where room is short, the nearest passages start folded. */
  isCompact?: boolean;
  /** Of the headings of a list's sections. Default: 3. */
  level?: number;
  onCite(citation: Citation): void;
}

export function cite(view: SummaryView, sentence: SummarySentence, source: Source, chosen: boolean): void {
  const others = sentence.sources.filter((other) => other !== source && other.document === source.document);
  view.onCite({ sentence, passages: [source, ...others], chosen });
}

export const wordsOf = ({ text, warnings }: SummarySentence, start = 0) =>
  toRuns(text, { start, end: text.length }, warnings).map(({ text, under }) =>
    under.length
      ? html`<mark class="doubt" part="doubt" title=${under.map(({ message }) => message).join('\n')}>${text}</mark>`
      : text,
  );

export function sentenceView(
  view: SummaryView,
  sentence: SummarySentence,
  words: unknown = wordsOf(sentence),
  marks = marksOf(view.label, sentence),
) {
  const { warnings } = sentence;
  const sources = citedBy(sentence);
  if (!sources.length) return html`<span part="sentence">${words}</span> `;

  const go = (chosen: boolean) => cite(view, sentence, sources[0], chosen);
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    go(true);
  };
  const citations = marks.map(([short, source]) => {
    const { name } = view.label(source.document);
    return html`<button type="button" class="citation" part="citation" title="${placeOf(name, source)}: “${quotationOf(source)}”"
      aria-label="Source ${short}: ${name}" @focus=${() => cite(view, sentence, source, false)}
      @click=${() => cite(view, sentence, source, true)}>${short}</button>`;
  });
  // A <button> is a box of its own, and cannot run on from line to line as a sentence must.
  return html`<span class="sentence" part="sentence" role="button" tabindex="0"
      aria-current=${sentence === view.current} aria-description=${warnings.map((w) => w.message).join(' ') || nothing}
      @focus=${() => go(false)} @click=${() => go(true)} @keydown=${onKey}
    >${words}</span><span class="joined">&NoBreak;${citations[0]}</span>${citations.slice(1)} `;
}

function warningView(view: SummaryView, sentence: SummarySentence, { start, end, message, source }: Warning) {
  const says = (source: Source) =>
    html`<button type="button" @click=${() => cite(view, sentence, source, true)}>
      ${placeOf(view.label(source.document).name, source)} says: <q dir="auto">${quotationOf(source)}</q></button>`;
  return html`<li part="warning">
    <b dir="auto">${sentence.text.slice(start, end)}</b> <span>${message}</span> ${source ? says(source) : nothing}
  </li>`;
}

export function warningsView(view: SummaryView, sentences: readonly SummarySentence[]) {
  const warnings = sentences.flatMap((one) => one.warnings.map((warning) => warningView(view, one, warning)));
  return warnings.length ? html`<ul class="warnings" aria-label="Words in doubt">${warnings}</ul>` : nothing;
}

const quoted = new WeakMap<Source, SummarySentence>();

/** The nearest passages as sentences that cite themselves: the same objects each time, so that one can be `current`. */
export const nearestOf = ({ nearest = [] }: Summary): SummarySentence[] =>
  nearest.map((source) => {
    const sentence = quoted.get(source) ?? { text: quotationOf(source), sources: [source], warnings: [] };
    quoted.set(source, sentence);
    return sentence;
  });

/** Every other job gives a list, which `listView` sets out. */
export const isList = ({ job = 'answer' }: Summary): boolean => job !== 'answer' && job !== 'fact';

export function summaryView(view: SummaryView, list?: unknown) {
  const { sentences } = view.summary;
  const nearest = nearestOf(view.summary);
  // Keyed, so that a sentence which stays when its summary is improved keeps the keyboard's place.
  const items = (some: SummarySentence[]) =>
    repeat(
      some,
      (one) => one,
      (one) => html`<li dir="auto">${sentenceView(view, one)}</li>`,
    );
  const body =
    view.style === 'bullets' || view.style === 'quotes'
      ? html`<ul class=${view.style}>${items(sentences)}</ul>`
      : html`<p dir="auto">${sentences.map((one) => sentenceView(view, one))}</p>`;
  return html`${sentences.length ? html`<div class="summary" part="summary">${list ?? body}</div>` : nothing}
    ${warningsView(view, sentences)}
    ${
      nearest.length
        ? html`<details class="nearest" part="nearest" ?open=${!view.isCompact}>
          <summary class="hint">Nearest passages${view.isCompact ? '' : ', which may not be an answer'}</summary><ul>${items(nearest)}</ul></details>`
        : nothing
    }`;
}

export const draftView = (text: string) =>
  text ? html`<div class="summary draft" part="draft"><p dir="auto">${text}</p></div>` : nothing;

export const noticeView = (message: string) => html`<p class="message" part="notice">${message}</p>`;

export const errorView = (message?: string) =>
  message ? html`<p class="message error" part="error" role="alert">${message}</p>` : nothing;

export const summaryStyles = css`
  .summary { font: 1.2em / 1.55 var(--_serif); overflow-wrap: anywhere; }
  .summary :is(p, ul) { margin: 0; }
  .summary ul { display: grid; gap: 0.65em; padding-inline-start: 1.1em; }
  .summary ul.quotes { padding: 0; list-style: none; }
  .quotes li { padding-inline-start: 0.8em; border-inline-start: 3px solid var(--_focus); }
  .nearest summary { cursor: pointer; }
  .nearest ul { display: grid; gap: 0.5em; margin: 0.5em 0 0; padding: 0; list-style: none;
    font: 1.05em / 1.5 var(--_serif); overflow-wrap: anywhere; }
  .nearest li { padding-inline-start: 0.8em; border-inline-start: 3px dotted var(--_edge); }
  .draft { color: var(--_soft); }
  .draft p::after {
    content: ''; display: inline-block; width: 0.45em; height: 0.95em; margin-inline-start: 0.2em;
    vertical-align: -0.1em; background: var(--_accent);
  }
  .sentence { cursor: pointer; border-radius: 3px; padding-block: 0.12em; box-decoration-break: clone; }
  .sentence:hover { background: var(--_well); }
  .sentence[aria-current='true'] { background: var(--_wash); }
  .sentence:focus-visible { outline-offset: 0; }
  .joined { white-space: nowrap; }
  .citation {
    min-width: 1.7em; margin-inline-start: 0.3em; padding: 0 0.45em; vertical-align: 0.2em;
    font: 650 max(0.56em, 11px) / 1.7 system-ui, sans-serif;
    color: var(--_accent); background: var(--_wash); border: 0; border-radius: 1em;
  }
  .citation:hover { color: var(--_paper); background: var(--_accent); }
  mark.doubt { color: inherit; background: none; text-decoration: underline wavy 1.5px var(--_danger);
    text-underline-offset: 0.2em; text-decoration-skip-ink: none; }
  .warnings { display: grid; gap: 0.5em; margin: 0; padding: 0; list-style: none; font-size: 0.93em; }
  .warnings li { padding-inline-start: 0.8em; border-inline-start: 3px solid var(--_danger); overflow-wrap: anywhere; }
  .warnings b { display: block; color: var(--_danger); overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .warnings li, .summary li { min-width: 0; }
  .warnings button { display: block; padding: 0.15em 0; border: 0; background: none; color: var(--_soft); text-align: start; }
  .warnings button:hover q { text-decoration: underline; }
`;
