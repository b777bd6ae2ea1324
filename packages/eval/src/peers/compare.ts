// One model on one device: finds each peer's best format, and then lets the engines take turns.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@gistlens/base/errors';
import type { Device, Setup, Task, Written } from './browser/engine.ts';
import { HOME, VERSIONS } from './prepare.ts';
import type { Comparison, Engine, Run, Trial } from './results.ts';
import { isSound } from './sound.ts';
import type { Venue } from './venue.ts';
import { type Visit, visit } from './visit.ts';

export interface Plan {
  rounds: number;
  /** Times nothing but the loading. */
  loading?: boolean;
}

type Peer = Pick<Setup, 'engine' | 'model' | 'device'>;

/** The likeliest to win come first, so that the others can be stopped early. */
const FORMATS: Record<Device, Partial<Record<Engine, string[]>>> = {
  wasm: { 'transformers.js 4': ['q8', 'fp32', 'q4', 'fp16'], 'transformers.js 2': ['q8', 'fp32'] },
  webgpu: { 'transformers.js 4': ['q4f16', 'fp16', 'q4', 'fp32', 'q8'] },
};

/** Asked for beams, transformers.js 4 still follows one path. */
const beamsOf = (engine: Engine) => (engine === 'transformers.js 4' ? [1] : [1, 4]);

/** Words read and tokens written. A software GPU would take minutes over what the others are given. */
const FULL = { words: 345, tokens: 48 };
const ON_SOFTWARE: Record<string, typeof FULL> = {
  't5-small': { words: 50, tokens: 12 },
  'bart-large-cnn': { words: 14, tokens: 8 },
};

function greedyTask(model: string, { words, tokens }: typeof FULL): Task {
  const texts = [1, 2, 3].map((number) => readFileSync(`fixtures/golden/texts/flood-${number}.txt`, 'utf8'));
  const source = texts.join(' ').trim().split(/\s+/).slice(0, words).join(' ');
  return { source: model.startsWith('t5') ? `summarize: ${source}` : source, beams: 1, tokens };
}

/** Shaders are compiled for the shapes that they meet, and WebAssembly is optimized once it has run for a while. */
const warmUp = ({ call }: Visit, { device }: Setup, task: Task, limitMs?: number) =>
  call('write', { ...task, source: device === 'wasm' ? task.source.slice(0, 150) : task.source, tokens: 4 }, limitMs);

function checked(written: Written, task: Task): Written {
  if (written.tokens !== task.tokens) throw new Error(`It wrote ${written.tokens} tokens, not ${task.tokens}.`);
  if (!isSound(written.text, task.source)) throw new Error(`Its text is not sound: "${written.text}"`);
  return written;
}

/** A format is stopped once it has taken this many times as long as the best so far. Warming up may take longer. */
const PATIENCE = { run: 1.25, warmUp: 4 };

async function tryFormats({ site, profile }: Venue, peer: Peer, formats: string[], task: Task): Promise<Trial[]> {
  const trials: Trial[] = [];
  let bestMs: number | undefined;
  for (const format of formats) {
    const setup = { ...peer, format, cache: false };
    const outcome = await visit(site.url, profile, async (own) => {
      await own.call('load', setup);
      await warmUp(own, setup, task, bestMs && PATIENCE.warmUp * bestMs);
      const written = checked(await own.call('write', task, bestMs && PATIENCE.run * bestMs), task);
      bestMs = Math.min(written.totalMs, bestMs ?? written.totalMs);
      return written;
    }).catch((error) => ({ fault: messageOf(error).split('\n')[0] }));
    console.log(
      `  ${peer.engine}, ${format}: ${'fault' in outcome ? outcome.fault : `${Math.round(outcome.totalMs)} ms`}`,
    );
    trials.push({ engine: peer.engine, format, ...outcome });
  }
  return trials;
}

/** Trials take longer than the comparison, so they are kept beside the exports while their setting stays the same. */
async function keptTrials(venue: Venue, peer: Peer, formats: string[], task: Task): Promise<Trial[]> {
  const file = join(HOME, 'models', peer.model, `trials-${peer.engine.at(-1)}-${peer.device}.json`);
  const key = JSON.stringify([venue.machine, VERSIONS, formats, task]);
  const kept = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  if (kept.key === key) return kept.trials;
  const trials = await tryFormats(venue, peer, formats, task);
  if (trials.some(({ fault }) => !fault)) writeFileSync(file, JSON.stringify({ key, trials }));
  return trials;
}

/** With no task, the engine only loads. */
function takeTurn({ site, profile }: Venue, setup: Setup, task?: Task): Promise<Run[]> {
  const { engine, format } = setup;
  return visit(site.url, profile, async (own) => {
    const before = site.weightFiles();
    const loadMs = await own.call('load', setup);
    if (site.weightFiles() > before) throw new Error(`${engine} did not load from what it had stored.`);
    if (!task) return [{ engine, format, beams: 1, loadMs, peakBytes: own.peakBytes() }];
    await warmUp(own, setup, task);
    const runs: Run[] = [];
    for (const beams of beamsOf(engine)) {
      const written = checked(await own.call('write', { ...task, beams }), task);
      runs.push({ engine, format, beams, loadMs, ...written, peakBytes: own.peakBytes() });
    }
    return runs;
  });
}

export async function compare(
  venue: Venue,
  model: string,
  device: Device,
  { rounds, loading }: Plan,
): Promise<Comparison> {
  const { machine, site, profile } = venue;
  const onSoftware = device === 'webgpu' && machine.software;
  const task = greedyTask(model, onSoftware ? ON_SOFTWARE[model] : FULL);
  // The peer leaves q8's products to WebAssembly, which beats a software GPU and would say nothing of WebGPU.
  const counts = ({ format }: Trial) => !(onSoftware && format === 'q8');
  const trials: Trial[] = [];
  const setups: Setup[] = [{ engine: 'gistlens', device, model, format: 'q8', cache: true }];
  for (const [engine, formats] of Object.entries(FORMATS[device]) as [Engine, string[]][]) {
    trials.push(...(await keptTrials(venue, { engine, model, device }, formats, task)));
    const sound = trials.filter((trial) => trial.engine === engine && !trial.fault && counts(trial));
    const [best] = sound.sort((a, b) => Number(a.totalMs) - Number(b.totalMs));
    if (best) setups.push({ ...setups[0], engine, format: best.format });
    else console.log(`  ${engine} cannot run this model in any format.`);
  }
  for (const setup of setups) await visit(site.url, profile, ({ call }) => call('load', setup));

  const runs: Run[] = [];
  for (let round = 0; round < rounds; round++) {
    // Each round is opened by another engine.
    for (const place of setups.keys())
      runs.push(...(await takeTurn(venue, setups[(place + round) % setups.length], loading ? undefined : task)));
  }
  const lengths = new Set(runs.map(({ sourceTokens }) => sourceTokens));
  if (lengths.size > 1) throw new Error(`The engines read inputs of different lengths: ${[...lengths].join(', ')}.`);
  return { model, device, machine, versions: VERSIONS, trials, runs };
}
