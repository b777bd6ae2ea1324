// `npm run bench -- peers`: gistlens and transformers.js, side by side. docs/results.md gives the method.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { GistlensError } from '@gistlens/base/errors';
import type { Device } from './browser/engine.ts';
import { compare } from './compare.ts';
import { prepare } from './prepare.ts';
import { ratios, table } from './results.ts';
import { startSite } from './site.ts';
import { visit } from './visit.ts';

const MODELS = ['t5-small', 'bart-large-cnn'];
const DEVICES: Device[] = ['wasm', 'webgpu'];
const RESULTS = 'packages/eval/results/peers';

export interface PeerFlags {
  model?: string;
  device?: string;
  rounds?: string;
  loading?: boolean;
}

function chosen<T extends string>(flag: string, value: string | undefined, all: T[]): T[] {
  const found = all.filter((own) => own === (value ?? own));
  if (found.length === 0) throw new GistlensError('option-invalid', `--${flag} must be one of ${all.join(', ')}.`);
  return found;
}

export async function benchPeers(flags: PeerFlags): Promise<void> {
  const models = chosen('model', flags.model, MODELS);
  const devices = chosen('device', flags.device, DEVICES);
  const rounds = Number(flags.rounds ?? 3);
  if (!Number.isInteger(rounds) || rounds < 1)
    throw new GistlensError('option-invalid', '--rounds must be a whole number from 1.');
  prepare(models);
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
        const comparison = await compare({ site, profile, machine }, model, device, { ...flags, rounds });
        writeFileSync(
          `${RESULTS}/${model}-${device}${flags.loading ? '-loading' : ''}.json`,
          `${JSON.stringify(comparison, null, 1)}\n`,
        );
        const [{ sourceTokens, tokens }] = comparison.runs;
        if (tokens) console.log(`${sourceTokens} tokens in, ${tokens} out.`);
        console.log(`Median (least–most) of ${rounds}:\n${table(comparison)}`);
        console.log("The peer's figure over ours:");
        console.table(ratios(comparison));
      }
    }
  } finally {
    site.close();
  }
}
