// Progress of long work, with the time that the present stage has left, and the button that stops it.
import type { LearnProgress } from 'gistlens';
import { css, html, nothing } from 'lit';
import { withoutEcho } from './gestures.ts';

export interface Status {
  label: string;
  /** From 0 to 1; absent while unknown. */
  done?: number;
  detail?: string;
}

const LABELS: Record<LearnProgress['stage'], string> = {
  download: 'Downloading',
  load: 'Loading',
  read: 'Reading',
  find: 'Reading for meaning',
  check: 'Checking',
  encode: 'The model is reading',
  decode: 'Writing',
  learn: 'Learning',
  compare: 'Trying it on the held-out examples',
};

/** A guess from less than this much work jumps about too much to help. */
const SETTLE_MS = 1500;

export const formatBytes = (bytes: number): string =>
  bytes >= 1e9 ? `${(bytes / 1e9).toFixed(1)}\u00a0GB` : `${Math.round(bytes / 1e6)}\u00a0MB`;

/** Guesses the time left from the pace since the work was first seen, so a resumed download is not thought fast. */
export class Pace {
  #first?: { atMs: number; done: number };
  #done = 0;

  timeLeft(done: number, nowMs = performance.now()): string | undefined {
    if (!this.#first || done < this.#done) this.#first = { atMs: nowMs, done };
    this.#done = done;
    const elapsedMs = nowMs - this.#first.atMs;
    if (elapsedMs < SETTLE_MS || done <= this.#first.done || done >= 1) return undefined;
    const seconds = ((elapsedMs / 1000) * (1 - done)) / (done - this.#first.done);
    return seconds < 55 ? `about ${Math.ceil(seconds / 5) * 5} s left` : `about ${Math.round(seconds / 60)} min left`;
  }
}

/** Makes a function that words the progress reports of one load, summary or learning. */
export function statusReporter(): (progress: LearnProgress) => Status {
  const paces: Partial<Record<LearnProgress['stage'], Pace>> = {};
  return ({ stage, role = 'model', done: part, loadedBytes = 0, totalBytes }) => {
    // One stage may fetch twice, a checkpoint and then its pack. The bar follows the bytes that stand beside it.
    const done = totalBytes ? loadedBytes / totalBytes : part;
    paces[stage] ??= new Pace();
    const bytes = totalBytes ? `${formatBytes(loadedBytes)} of ${formatBytes(totalBytes)}` : undefined;
    const label = stage === 'download' || stage === 'load' ? `${LABELS[stage]} the ${role}` : LABELS[stage];
    return { label, done, detail: [bytes, paces[stage].timeLeft(done)].filter(Boolean).join(' · ') };
  };
}

export const progressView = ({ label, done, detail }: Status, onStop: () => void) =>
  html`<div class="progress" part="progress">
    <p><span>${label}</span> <span class="hint">${detail}</span></p>
    <progress aria-label=${label} value=${done ?? nothing}></progress>
    <button type="button" class="button" part="button" @click=${withoutEcho(onStop)}>Stop</button>
  </div>`;

export const progressStyles = css`
  .progress { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: center; gap: 0.3em 1em; }
  .progress p { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 1em;
    margin: 0; overflow-wrap: anywhere; font-variant-numeric: tabular-nums; }
  .progress button { grid-area: 1 / 2 / 3; }
  .progress progress { appearance: none; width: 100%; height: 5px; border: 0; border-radius: 3px; overflow: hidden;
    background: var(--_line); }
  .progress progress::-webkit-progress-bar { background: none; }
  .progress progress::-webkit-progress-value { background: var(--_accent); }
  .progress progress::-moz-progress-bar { background: var(--_accent); }
  .progress progress:indeterminate::-moz-progress-bar { background: none; }
`;
