// Where the visitor pastes anyone's summary, and sees each of its sentences with its sources and warnings.
import { errorView, progressView, withoutEcho } from '@gistlens/element/parts';
import { DEFAULT_CHECKER } from '@gistlens/models/catalog';
import type { Summary } from 'gistlens';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { citingView } from './cells.ts';
import { valueIn } from './controls.ts';
import { encoderCost } from './model-words.ts';
import type { Shell } from './shell.ts';

function verdictOn({ sentences }: Summary): string {
  const doubted = sentences.filter(({ warnings }) => warnings.length).length;
  const all = `${sentences.length} ${sentences.length > 1 ? 'sentences' : 'sentence'}`;
  if (doubted) return `${doubted} of ${all} ${doubted > 1 ? 'are' : 'is'} in doubt.`;
  return `Nothing was doubted in ${all}. That is no proof, so read the passages that matter.`;
}

export function checkSection(page: Shell) {
  const { check, checker, sources, model } = page.workspace;
  const { result, status } = check;
  const submit = (event: Event) => {
    event.preventDefault();
    void check.run();
  };
  const write = (event: Event) => {
    check.text = valueIn(event);
  };
  const hasChecker = checker.isHere;
  // Without a checker, the offer of one says as much.
  const notices = result?.summary.notices.filter(({ code }) => code !== 'checker-missing' || hasChecker);
  return html`<details class="card check" data-home="#check">
    <summary>Check another summary</summary>
    <form @submit=${submit}>
      <textarea class="field" rows="4" dir="auto" spellcheck="false" required aria-label="Summary to check"
        placeholder="Paste a summary of these sources, such as a chatbot’s" .value=${live(check.text)} @input=${write}></textarea>
      <div class="row">
        <button class="button primary" id="check" ?disabled=${!sources.included.length}>Check</button>
        <span class="hint" role="status">${result ? verdictOn(result.summary) : nothing}</span>
      </div>
      ${status ? progressView(status, () => check.stop()) : nothing} ${errorView(check.error)}
      ${result ? html`<div class="cell">${citingView(page, result.documents, result.summary, { style: 'bullets', notices })}</div>` : nothing}
      ${
        hasChecker || status
          ? nothing
          : html`<div class="aside-offer">
            <p class="hint">Without the checker only words are compared, so a rewording may be doubted and a changed meaning missed.
              <span id="checker-cost">${encoderCost(model.shelf, DEFAULT_CHECKER)}</span></p>
            <button type="button" class="button" aria-describedby="checker-cost"
              @click=${withoutEcho(() => check.download())}>Download the checker</button>
          </div>`
      }
    </form>
  </details>`;
}
