// What the visitor might ask: the jobs that suit the sources, and then their subjects.
import type { Offer } from 'gistlens';
import { html, nothing } from 'lit';
import { isDefaultMethod } from '../state/plan.ts';
import type { Shell } from './shell.ts';

/** In subjects, of which a job's question takes the room of three. There is always one of them. */
const ROOM = 6;
const MOST_JOBS = 3;

export function suggestionsView(page: Shell) {
  const { workspace } = page;
  const { settings, results, thread } = workspace;
  const isNew = (focus: string) => !settings.foci.includes(focus);
  const hasJobs = settings.view === 'summary' && results.cells.some(({ options }) => isDefaultMethod(options));
  const isDone = ({ job, focus }: Offer) => !isNew(focus) || results.turns.some(({ summary }) => summary?.job === job);
  const offers = hasJobs ? workspace.offers.filter((offer) => !isDone(offer)).slice(0, MOST_JOBS) : [];
  const subjects = workspace.suggestions.filter(isNew).slice(0, Math.max(1, ROOM - 3 * offers.length));
  if (!offers.length && !subjects.length) return nothing;
  const choice = (focus: string, act: () => void) => {
    const choose = () => {
      act();
      // Not the text box, which would bring up a phone's keyboard.
      void page.moveFocus('.chip:last-of-type button');
    };
    return html`<button type="button" dir="auto" @click=${choose}>${focus}</button>`;
  };
  const group = (name: string, kind: string, choices: unknown[]) =>
    choices.length ? html`<div class=${kind} role="group" aria-label=${name}>${choices}</div>` : nothing;
  const jobs = offers.map(({ focus, job }) => choice(focus, () => thread.ask(focus, job)));
  const foci = subjects.map((focus) => choice(focus, () => workspace.addFocus(focus)));
  return html`<div class="suggestions"><span class="hint">Try</span>
    ${group('Suggested jobs', 'jobs', jobs)} ${group('Suggested focus', 'foci', foci)}</div>`;
}
