// The controls of the summary: style, length and strength in sight, the papers' methods behind "Advanced".
import type { OnlineCandidate } from 'gistlens';
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { Settings } from '../state/work.ts';
import type { Workspace } from '../state/workspace.ts';
import { dropdown, isChecked, segmented, valueIn } from './controls.ts';
import type { Shell } from './shell.ts';

const STEERING: Record<Settings['steering'], string> = {
  auto: 'gistlens (default)',
  relattn: 'RelAttn, fixed weight',
  online: 'RelAttn, online selection',
  bias: 'Attention bias',
  prefix: 'Focus as a prefix',
  question: 'Focus as a question',
  pplm: 'PPLM (slow)',
  none: 'None',
};
const NEEDS_BART = { pplm: 'PPLM (needs BART)' };
const COMBINE: Record<Settings['combine'], string> = {
  auto: 'gistlens (default)',
  mean: 'Channel mean',
  concat: 'Concatenation',
  hierarchical: 'Hierarchical',
  segments: 'Segment by segment',
};
const VERDICTS: Record<OnlineCandidate['verdict'], string> = {
  chosen: 'chosen as the most central',
  kept: 'kept',
  duplicate: 'dropped as a duplicate',
  distracted: 'dropped as distracted',
  repetitive: 'dropped as repetitive',
};

interface Slider {
  range: [min: number, max: number, step: number];
  value: number;
  note?: string;
  /** While it is dragged: for what costs nothing. */
  onInput?: (value: number) => void;
  /** When it is let go. */
  onChange?: (value: number) => void;
}

/** One slider stands for whatever sets the strength under the method in use. */
function sliderOf(workspace: Workspace): Slider {
  const { settings, results } = workspace;
  const [cell, ...others] = results.cells;
  const candidates = others.length ? undefined : cell?.summary?.candidates;
  if (candidates?.length) {
    const value =
      cell.picked ??
      Math.max(
        0,
        candidates.findIndex(({ verdict }) => verdict === 'chosen'),
      );
    const { blend, verdict } = candidates[value];
    const note = `Candidate ${value + 1} of ${candidates.length}, weight ${blend.toFixed(2)}: ${VERDICTS[verdict]}.`;
    return { range: [0, candidates.length - 1, 1], value, note, onInput: (index) => results.pick(cell, index) };
  }
  if (settings.view === 'methods' && others.some(({ options }) => options.blend !== undefined)) {
    // A fifth of the strength is the library's own weight for RelAttn. Its slider starts at 0.01.
    const onChange = (strength: number) =>
      workspace.set({ strength, blend: Math.max(1, Math.round(strength * 20)) / 100 });
    const note = `The strength of gistlens is ${settings.strength.toFixed(1)}, and RelAttn’s weight is ${settings.blend.toFixed(2)}.`;
    return { range: [0, 1, 0.1], value: settings.strength, note, onChange };
  }
  if (cell?.options.blend !== undefined) {
    const note = `RelAttn’s weight is ${settings.blend.toFixed(2)}.`;
    return { range: [0.01, 0.3, 0.01], value: settings.blend, note, onChange: (blend) => workspace.set({ blend }) };
  }
  const applies = settings.foci.length && (!cell || cell.options.strength !== undefined);
  return {
    range: [0, 1, 0.1],
    value: settings.strength,
    onChange: applies ? (strength) => workspace.set({ strength }) : undefined,
  };
}

function sliderView({ range: [min, max, step], value, note, onInput, onChange }: Slider) {
  // With the range in the key, a slider that changes its meaning is a new one, and is not clamped to the old range.
  const input = html`<input type="range" min=${min} max=${max} step=${step} .value=${String(value)}
    aria-valuetext=${note ?? nothing} ?disabled=${!onInput && !onChange}
    @input=${(event: Event) => onInput?.(Number(valueIn(event)))} @change=${(event: Event) => onChange?.(Number(valueIn(event)))} />`;
  return html`<label class="strength"><span>Strength</span>${keyed(max, input)}</label>`;
}

export function settingsView(page: Shell) {
  const { workspace } = page;
  const { settings, model, results } = workspace;
  const style = model.loaded ? settings.style : (results.cells[0]?.options.style ?? 'quotes');
  const setStyle = (style: Settings['style']) => {
    workspace.set({ style });
    if (style !== 'quotes' && !model.loaded && !model.status && !results.cells[0]?.model) page.modelDialog.open();
  };
  const slider = sliderOf(workspace);
  const lacking = model.loaded?.followsInstructions ? NEEDS_BART : {};
  const compare = (event: Event) => workspace.set({ view: isChecked(event) ? 'methods' : 'summary' });
  return html`<div class="settings">
    ${segmented('Style', { quotes: 'Quotes', prose: 'Prose', bullets: 'Bullets' }, style, setStyle)}
    ${segmented('Length', { short: 'Short', medium: 'Medium', long: 'Long' }, settings.length, (length) => workspace.set({ length }))}
    ${sliderView(slider)}
    <details>
      <summary>Advanced</summary>
      <fieldset class="advanced" aria-label="Methods" ?disabled=${!model.loaded || style === 'quotes'}>
        ${dropdown('How the focus steers', { ...STEERING, ...lacking }, settings.steering, (steering) => workspace.set({ steering }), Object.keys(lacking))}
        ${dropdown('How documents combine', COMBINE, settings.combine, (combine) => workspace.set({ combine }))}
        <label><input type="checkbox" .checked=${live(settings.view === 'methods')} @change=${compare} /> Compare with the papers’ methods</label>
        <p class="hint">Methods apply to prose and bullets, which a model writes.</p>
      </fieldset>
      <button type="button" class="button" aria-haspopup="dialog" @click=${() => page.teachDialog.open()}>Teach it your summaries</button>
    </details>
    ${slider.note ? html`<p class="hint slider-note">${slider.note}</p>` : nothing}
  </div>`;
}
