// What each part of the comparison stores, and the tables that docs/results.md has of it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { markdownTable } from '../../runs/tables.ts';
import { type Comparison, figure, median, spread } from '../results.ts';
import type { Answer, ChatSetup } from './engine.ts';

export const PARTS = ['wasm', 'node', 'newer', 'again', 'many', 'webgpu'] as const;
export type Part = (typeof PARTS)[number];

export interface Turn extends Pick<ChatSetup, 'engine' | 'format'>, Partial<Answer> {
  /** Its version, for a turn in Node. */
  node?: string;
  loadMs?: number;
  /** The peak while the model was first fetched, stored and loaded, or in Node while it was loaded. */
  loadBytes?: number;
  /** For the second question on the same passages. */
  againMs?: number;
  /** It had given no token by then. */
  stoppedMs?: number;
  fault?: string;
}

export interface Outcome {
  version: 1;
  model: string;
  weightBytes: number;
  machine: Comparison['machine'];
  /** On one thread, by processor time. */
  isBusy: boolean;
  versions: Record<string, string>;
  turns: Turn[];
}

const fileOf = (part: Part) => `packages/eval/results/peers/chat-${part}.json`;
export const store = (part: Part, outcome: Outcome) =>
  writeFileSync(fileOf(part), `${JSON.stringify(outcome, null, 1)}\n`);
const stored = (part: Part): Outcome | undefined =>
  existsSync(fileOf(part)) ? JSON.parse(readFileSync(fileOf(part), 'utf8')) : undefined;

const MEASURES = {
  load: ({ loadMs }: Turn) => Number(loadMs) / 1e3,
  prefill: ({ promptTokens, firstTokenMs }: Turn) => (1e3 * Number(promptTokens)) / Number(firstTokenMs),
  decoding: ({ tokenMs }: Turn) => 1e3 / Number(tokenMs),
  memory: ({ loadBytes }: Turn) => Number(loadBytes) / 1e6,
  first: ({ firstTokenMs, stoppedMs }: Turn) => Number(firstTokenMs ?? stoppedMs) / 1e3,
  again: ({ againMs }: Turn) => Number(againMs) / 1e3,
};
type Measure = keyof typeof MEASURES;

const nameOf = ({ engine, format }: Turn) => `${engine}, ${format}`;
const valuesOf = (turns: readonly Turn[], measure: Measure) => turns.map(MEASURES[measure]).filter(Number.isFinite);

/** The turns of each engine and format, ours first. */
function rivalsOf({ turns }: Outcome): Turn[][] {
  return [...new Set(turns.map(nameOf))].map((name) => turns.filter((turn) => nameOf(turn) === name));
}

const TITLES = { wasm: 'WebAssembly', node: 'Node', newer: 'Node', webgpu: 'WebGPU' };
const titleOf = (part: keyof typeof TITLES, { machine, turns: [{ node }] }: Outcome) =>
  part === 'webgpu' && machine.software ? 'Software WebGPU' : `${TITLES[part]} ${node?.split('.')[0] ?? ''}`.trim();

function turnsTable(): string {
  const lines = (['wasm', 'node', 'newer', 'webgpu'] as const).flatMap((part) => {
    const outcome = stored(part);
    if (!outcome) return [];
    const work = `${titleOf(part, outcome)}, ${outcome.model}, ${outcome.turns.find((turn) => turn.text)?.promptTokens} tokens in, ${outcome.isBusy ? 'processor time of one thread' : `${outcome.machine.threads} threads`}`;
    return rivalsOf(outcome).map((turns, place) => {
      const cells = (['load', 'prefill', 'decoding', 'memory'] as const).map((measure) => {
        const values = valuesOf(turns, measure);
        return values.length > 1 ? spread(values) : values.map(figure).join();
      });
      const fault = turns.find((turn) => turn.fault)?.fault;
      return [place === 0 ? work : '', `${nameOf(turns[0])}${fault ? `: ${fault}` : ''}`, ...cells];
    });
  });
  const measures = ['Load, s', 'Prefill, tokens/s', 'Decoding, tokens/s', 'Peak while loading, MB'];
  return markdownTable(['Work', 'Engine', ...measures], lines);
}

/** Our median, and the best of the peers'. */
function against(outcome: Outcome, measure: Measure, best: (...values: number[]) => number) {
  const [ours, ...peers] = rivalsOf(outcome).map((turns) => ({ turns, value: median(valuesOf(turns, measure)) }));
  const value = best(...peers.map((peer) => peer.value).filter(Number.isFinite));
  const [turn] = peers.find((peer) => peer.value === value)?.turns ?? [];
  return { ours: ours.value, peer: turn ? value : Number.NaN, turn };
}

function ratioLine(work: string, target: number, ratio: number, detail: string, isBound = false): string[] {
  if (!Number.isFinite(ratio)) return [work, `${target}`, 'No peer ran', ''];
  const text = `${isBound ? 'Over ' : ''}${ratio.toFixed(ratio < 10 ? 2 : 0)}`;
  return [work, `${target}`, ratio < target ? `**${text}, missed**` : text, detail];
}

function speedLines(part: keyof typeof TITLES, targets: { prefill: number; decoding: number; load?: number }) {
  const outcome = stored(part);
  if (!outcome) return [];
  const title = titleOf(part, outcome);
  const lines = (Object.entries(targets) as [Measure, number][]).map(([measure, target]) => {
    const isTime = measure === 'load';
    const { ours, peer, turn } = against(outcome, measure, isTime ? Math.min : Math.max);
    const work = `${title}: ${isTime ? 'from the store to ready' : measure}`;
    return ratioLine(work, target, isTime ? peer / ours : ours / peer, turn ? nameOf(turn) : '');
  });
  const beyond = Math.round(against(outcome, 'memory', Math.min).ours - outcome.weightBytes / 1e6);
  const memory = beyond > 300 ? `**${beyond} MB, missed**` : `${beyond} MB`;
  return [...lines, [`${title}: peak while first loading, beyond the weights`, '300 MB', memory, '']];
}

function soonerLine(part: Part, work: string, target: number, measure: Measure): string[][] {
  const outcome = stored(part);
  if (!outcome) return [];
  const { peer, turn } = against(outcome, 'first', Math.min);
  const { ours } = against(outcome, measure, Math.min);
  const theirs = turn && `${nameOf(turn)}${turn.stoppedMs ? ', stopped at' : ':'} ${figure(peer)} s`;
  return [ratioLine(work, target, peer / ours, `${theirs}, against ${figure(ours)} s`, Boolean(turn?.stoppedMs))];
}

function againLines(): string[][] {
  const [turn] = stored('again')?.turns ?? [];
  if (!turn) return [];
  const [first, second] = [MEASURES.first(turn), MEASURES.again(turn)];
  const work = 'A second question on 3,000 words, to its first token';
  return [
    ratioLine(work, 5, first / second, `Our first: ${figure(first)} s, against ${figure(second)} s`),
    ...soonerLine('again', 'The same, beside a peer whose passages changed', 5, 'again'),
  ];
}

function targetsTable(): string {
  return markdownTable(
    ['Work', 'Target', 'Times as fast', 'As'],
    [
      ...speedLines('wasm', { prefill: 1.5, decoding: 1.2, load: 1 }),
      ...speedLines('node', { prefill: 0.7, decoding: 0.7 }),
      ...speedLines('newer', { prefill: 0.7, decoding: 0.7 }),
      ...againLines(),
      ...soonerLine('many', '20 documents of 500 words, to the first token', 2, 'first'),
      ...speedLines('webgpu', { prefill: 1.5, decoding: 1.5, load: 1 }),
    ],
  );
}

export const CHAT_REPORTS = { 'chat-targets': targetsTable, 'chat-turns': turnsTable };
