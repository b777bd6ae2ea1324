// `npm run bench -- peers`: gistlens and transformers.js, side by side. docs/results.md gives the method.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { GistlensError } from '@gistlens/base/errors';
import type { Device } from './browser/engine.ts';
import { compare, type Plan, type Venue } from './compare.ts';
import { compareEmbedding } from './embedding/compare.ts';
import { embeddingTable } from './embedding/results.ts';
import { MOST_WORDS } from './embedding/text.ts';
import { FINDER, prepare } from './prepare.ts';
import { ratios, table } from './results.ts';
import { startSite } from './site.ts';
import { visit } from './visit.ts';

const WRITERS = ['t5-small', 'bart-large-cnn'];
const DEVICES: Device[] = ['wasm', 'webgpu'];
const RESULTS = 'packages/eval/results/peers';

export interface PeerFlags {
  model?: string;
  device?: string;
  rounds?: string;
  /** How many the finder embeds. */
  words?: string;
  loading?: boolean;
}

function chosen<T extends string>(flag: string, value: string | undefined, all: T[]): T[] {
  const found = all.filter((own) => own === (value ?? own));
  if (found.length === 0) throw new GistlensError('option-invalid', `--${flag} must be one of ${all.join(', ')}.`);
  return found;
}

function counted(flag: string, value: string | undefined, most: number): number | undefined {
  if (value === undefined) return undefined;
  if (/^[1-9]\d*$/.test(value) && Number(value) <= most) return Number(value);
  throw new GistlensError('option-invalid', `--${flag} must be a whole number from 1 to ${most}.`);
}

const store = (name: string, comparison: object) =>
  writeFileSync(`${RESULTS}/${name}.json`, `${JSON.stringify(comparison, null, 1)}\n`);

async function benchWriter(venue: Venue, model: string, device: Device, plan: Plan): Promise<void> {
  const comparison = await compare(venue, model, device, plan);
  store(`${model}-${device}${plan.loading ? '-loading' : ''}`, comparison);
  const [{ sourceTokens, tokens }] = comparison.runs;
  if (tokens) console.log(`${sourceTokens} tokens in, ${tokens} out.`);
  console.log(`Median (least–most) of ${plan.rounds}:\n${table(comparison)}`);
  console.log("The peer's figure over ours:");
  console.table(ratios(comparison));
}

async function benchFinder(venue: Venue, device: Device, plan: { rounds: number; words?: number }): Promise<void> {
  const comparison = await compareEmbedding(venue, FINDER, device, plan);
  const { words, sentences } = comparison;
  store(`${FINDER}-${device}-${words}-words`, comparison);
  console.log(`${words} words in ${sentences} sentences, ${plan.rounds} rounds:\n${embeddingTable(comparison)}`);
}

export async function benchPeers(flags: PeerFlags): Promise<void> {
  // Only the writers' loading is timed.
  const models = chosen('model', flags.model, flags.loading ? WRITERS : [...WRITERS, FINDER]);
  const devices = chosen('device', flags.device, DEVICES);
  const rounds = counted('rounds', flags.rounds, 100) ?? 3;
  const words = counted('words', flags.words, MOST_WORDS);
  await prepare(models);
  const scratch = mkdtempSync(join(tmpdir(), 'gistlens-peers-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  const profile = join(scratch, 'profile');
  const site = await startSite(models, join(scratch, 'site'));
  try {
    const browser = await visit(site.url, profile, async (own) => ({
      browser: own.browser,
      ...(await own.call('describe')),
    }));
    const machine = { processor: cpus()[0].model, ...browser };
    console.log(`${machine.browser}, ${machine.threads} threads. Adapter: ${machine.adapter ?? 'none'}`);
    if (machine.software) console.log("It is a software one: its times are not a GPU's.");
    mkdirSync(RESULTS, { recursive: true });
    for (const model of models) {
      for (const device of devices.filter((own) => own === 'wasm' || machine.adapter)) {
        console.log(`\n${model}, ${device}`);
        const venue = { site, profile, machine };
        if (model === FINDER) await benchFinder(venue, device, { rounds, words });
        else await benchWriter(venue, model, device, { ...flags, rounds });
      }
    }
  } finally {
    site.close();
  }
}
