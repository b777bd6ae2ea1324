// `npm run bench -- peers`: gistlens and transformers.js, side by side. docs/results.md gives the method.
import { mkdirSync, writeFileSync } from 'node:fs';
import type { Device } from './browser/engine.ts';
import { compare, type Plan } from './compare.ts';
import { compareEmbedding } from './embedding/compare.ts';
import { embeddingTable } from './embedding/results.ts';
import { MOST_WORDS } from './embedding/text.ts';
import { chosen, counted } from './flags.ts';
import { FINDER, prepare } from './prepare.ts';
import { ratios, table } from './results.ts';
import { type Venue, withVenue } from './venue.ts';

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
  mkdirSync(RESULTS, { recursive: true });
  await withVenue(models, async (venue) => {
    for (const model of models) {
      for (const device of devices.filter((own) => own === 'wasm' || venue.machine.adapter)) {
        console.log(`\n${model}, ${device}`);
        if (model === FINDER) await benchFinder(venue, device, { rounds, words });
        else await benchWriter(venue, model, device, { ...flags, rounds });
      }
    }
  });
}
