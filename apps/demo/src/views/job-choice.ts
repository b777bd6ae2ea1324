// Says which job was taken, and lets the reader choose another, and the two versions where the job compares.
import { icon } from '@gistlens/element/parts';
import type { JobName } from 'gistlens';
import { html, nothing } from 'lit';
import { comparedIn } from '../state/cells.ts';
import { isDefaultMethod, isPossible } from '../state/plan.ts';
import { dropdown } from './controls.ts';
import type { Shell } from './shell.ts';

const JOBS: Record<JobName, string> = {
  answer: 'Answer',
  fact: 'Short answer',
  duties: 'Duties',
  minutes: 'Decisions and actions',
  latest: 'Latest state',
  outline: 'Outline',
  themes: 'Themes',
  disputes: 'Disagreements',
  changes: 'Changes',
};

export function jobChoice({ workspace }: Shell) {
  const { settings, results, sources } = workspace;
  const { cells } = results;
  const [{ options }] = cells;
  if (settings.view === 'methods' || options.focus.length > 1 || !isDefaultMethod(options)) return nothing;
  const barred = (Object.keys(JOBS) as JobName[]).filter(
    (job) => !isPossible(job, settings, sources.included.length) || (job === 'fact' && !settings.foci.length),
  );
  const chosen = settings.job === 'auto' || barred.includes(settings.job) ? 'auto' : settings.job;
  const taken = [...new Set(cells.flatMap(({ summary }) => summary?.job ?? []))].map((job) => JOBS[job]);
  const auto = chosen === 'auto' && taken.length ? `${taken.join(', ')} (auto)` : 'Automatic';
  return dropdown('Job', { auto, ...JOBS }, chosen, (job) => workspace.set({ job }), barred);
}

export function versionChoice({ workspace }: Shell) {
  const { cells } = workspace.results;
  // Where the library found no two versions, the visitor may still name them.
  const failed = cells.find(({ options, error }) => options.job === 'changes' && error);
  const compared = cells.map(comparedIn).find(Boolean) ?? failed?.documents;
  if (!compared) return nothing;
  const [older, newer] = compared;
  // The prefix keeps the sources in their order, which keys that are numbers would not.
  const keyOf = (id: number) => `source ${id}`;
  const { included } = workspace.sources;
  const names = Object.fromEntries(included.map(({ id, name }) => [keyOf(id), name]));
  const idOf = (key: string) => included.find(({ id }) => keyOf(id) === key)?.id ?? 0;
  const compare = (from: number, to: number) =>
    workspace.set({ job: 'changes', ...(from === to ? { older: newer, newer: older } : { older: from, newer: to }) });
  return html`<div class="versions" role="group" aria-label="Versions" data-home="#swap">
    ${dropdown('Older', names, keyOf(older), (key) => compare(idOf(key), newer))}
    <button type="button" class="button quiet" id="swap" aria-label="Swap the versions" title="Swap the versions"
      @click=${() => compare(newer, older)}>${icon('swap')}</button>
    ${dropdown('Newer', names, keyOf(newer), (key) => compare(older, idOf(key)))}
  </div>`;
}
