// What the jobs give, set out under their headings: duties, minutes, outlines, themes, disputes and changes.
import type { Change, Particulars, Section, Source, SummarySentence } from 'gistlens';
import { css, html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { citedBy, markOf, placeOf, quotationOf } from './citations.ts';
import { afterSide, type Headed, sectionsOf } from './sections.ts';
import { toRuns } from './spans.ts';
import { cite, type SummaryView, sentenceView, summaryView, warningsView, wordsOf } from './summary.ts';

const KINDS: Record<Change['kind'], string> = { added: 'Added', removed: 'Removed', altered: 'Altered' };
const PARTICULARS: Record<keyof Particulars, string> = {
  party: 'Who',
  deadline: 'When',
  condition: 'Condition',
  clause: 'Clause',
};

const tag = (name: string) => html`<span class="tag">${name}</span> `;

function changeView({ kind, before, after }: Change) {
  const side = (version: Change['before'], mark: (text: string) => unknown) =>
    version &&
    toRuns(version.text, { start: 0, end: version.text.length }, kind === 'altered' ? version.differing : []).map(
      ({ text, under }) => (under.length ? mark(text) : text),
    );
  const [was, now] = [
    side(before, (text) => html`<del>${text}</del>`),
    side(after, (text) => html`<ins>${text}</ins>`),
  ];
  return was && now
    ? html`<span class="was">${tag('Was')}${was}</span> <br />${tag('Now')}${now}`
    : [tag(KINDS[kind]), was ?? now];
}

/** Less what the heading or the tag has said. */
function particularsView({ particulars = {} }: SummarySentence, section?: Section, tagged?: string) {
  const known = Object.entries(PARTICULARS).flatMap(([key, name]) => {
    const value = particulars[key as keyof Particulars];
    const isSaid = !value || value === tagged || (key === 'party' && section?.title.endsWith(value));
    return isSaid ? [] : html`<div><dt>${name}</dt> <dd>${value}</dd></div>`;
  });
  return known.length ? html`<dl class="particulars">${known}</dl>` : nothing;
}

/** A theme may have hundreds, so they stand in a list that opens, and not as marks. */
function countedView(view: SummaryView, sentence: SummarySentence) {
  const sources = citedBy(sentence);
  const item = (source: Source) =>
    html`<li><button type="button" @click=${() => cite(view, sentence, source, true)}><span class="citation">${markOf(view.label, source)}</span>
      <q dir="auto">${quotationOf(source)}</q> <span class="hint">${placeOf(view.label(source.document).name, source)}</span></button></li>`;
  return html`<details><summary>${sources.length > 1 ? `All ${sources.length} sources` : 'Its source'}</summary>
    <ul class="counted">${sources.map(item)}</ul></details>`;
}

function itemView(view: SummaryView, sentence: SummarySentence, section?: Section) {
  const { text, change, isReplaced, particulars } = sentence;
  if (section?.count) return [sentenceView(view, sentence, undefined, []), countedView(view, sentence)];
  if (change) return [sentenceView(view, sentence, changeView(change)), particularsView(sentence)];
  const [source] = citedBy(sentence);
  if (view.summary.job === 'disputes' && source) {
    return html`<b class="side">${placeOf(view.label(source.document).name, source)}</b>
      ${sentenceView(view, sentence, wordsOf(sentence, afterSide(sentence, view.label)))}`;
  }
  const name = isReplaced ? 'Replaced' : particulars?.clause;
  const opening = `[${name}] `;
  const tagged = text.startsWith(opening) ? name : undefined;
  const words = tagged && [tag(tagged), wordsOf(sentence, opening.length)];
  return [sentenceView(view, sentence, words), particularsView(sentence, section, tagged)];
}

function sectionView(view: SummaryView, { section, title, sentences }: Headed) {
  // Keyed, so that a sentence which stays when its summary is improved keeps the keyboard's place.
  const items = (some: SummarySentence[]) =>
    html`<ul>${repeat(
      some,
      (one) => one,
      (one) =>
        html`<li dir="auto" class=${one.isReplaced ? 'replaced' : (one.change?.kind ?? nothing)}>${itemView(view, one, section)}</li>`,
    )}</ul>`;
  const more = section?.more ?? [];
  return html`<div>
    ${title ? html`<h3 part="heading" dir="auto" aria-level=${view.level ?? nothing}>${title}</h3>` : nothing}
    ${items(sentences)}
    ${
      more.length
        ? html`<details><summary>More of this part<span class="unseen">: ${title}</span></summary>${items(more)}${warningsView(view, more)}</details>`
        : nothing
    }
  </div>`;
}

export const listView = (view: SummaryView) =>
  summaryView(
    view,
    html`<div class="list ${view.summary.job}">${sectionsOf(view.summary, view.label).map((run) => sectionView(view, run))}</div>`,
  );

export const listStyles = css`
  .list { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.1em; font-size: 0.92em; }
  .list :is(h3, details > summary, .tag, .side, .particulars, .hint) { font-family: var(--_sans, system-ui), sans-serif; }
  .list h3 { margin: 0 0 0.55em; font-size: max(0.85em, 14px); font-weight: 650; line-height: 1.35; }
  .summary .list ul { padding: 0; list-style: none; }
  .list > div > ul > li, .outline details li { padding-inline-start: 0.8em; border-inline-start: 3px solid var(--_focus); }
  .list details > summary { position: relative; width: fit-content; padding-block: 0.4em; font-size: max(0.72em, 13px);
    color: var(--_accent); cursor: pointer; }
  .outline details li { border-inline-start-color: var(--_line); }
  .tag { margin-inline-end: 0.3em; font-size: max(0.66em, 12px); font-weight: 650; color: var(--_soft); }
  .list > div > ul > .replaced { margin-inline-start: 1em; border-inline-start: 3px dotted var(--_edge); }
  .replaced, .was { color: var(--_soft); }
  .list > div > ul > .added { border-color: var(--_accent); }
  .list > div > ul > .removed { border-color: var(--_danger); }
  .list :is(ins, del) { padding-inline: 0.1em; border-radius: 3px; box-decoration-break: clone; }
  .list ins { color: var(--_ink); background: color-mix(in srgb, var(--_accent) 22%, transparent); text-underline-offset: 0.2em; }
  .list del { color: var(--_ink); background: color-mix(in srgb, var(--_danger) 16%, transparent); }
  .particulars { display: flex; flex-wrap: wrap; gap: 0 1.2em; margin: 0.15em 0 0; font-size: max(0.7em, 13px); }
  .particulars :is(dt, dd) { display: inline; margin: 0; }
  .particulars dt { color: var(--_soft); }
  .summary .disputes ul { grid-template-columns: repeat(auto-fit, minmax(min(13em, 100%), 1fr)); gap: 0.65em 1.2em; }
  .side { display: block; font-size: max(0.7em, 13px); font-weight: 550; color: var(--_soft); }
  .summary ul.counted { gap: 0; max-height: 18em; overflow: auto; font-size: 0.88em; }
  .counted button { width: 100%; padding: 0.3em; border: 0; background: none; text-align: start; outline-offset: -2px; }
  .counted button:hover { background: var(--_well); }
  .counted .citation { display: inline-block; margin: 0; text-align: center; }
  .counted .hint { font-size: max(0.75em, 12px); }
`;
