// Starts the site for a comparison, and finds out what machine and browser it is on.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { processorMs } from './memory.ts';
import type { Comparison } from './results.ts';
import { type Site, startSite } from './site.ts';
import { visit } from './visit.ts';

export interface Venue {
  site: Site;
  profile: string;
  machine: Comparison['machine'];
}

export async function withVenue(models: readonly string[], work: (venue: Venue) => Promise<void>): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'gistlens-peers-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  const profile = join(scratch, 'profile');
  const site = await startSite(models, join(scratch, 'site'), () => processorMs(profile));
  try {
    const browser = await visit(site.url, profile, async (own) => ({
      browser: own.browser,
      ...(await own.call('describe')),
    }));
    const machine = { processor: cpus()[0].model, ...browser };
    console.log(`${machine.browser}, ${machine.threads} threads. Adapter: ${machine.adapter ?? 'none'}`);
    if (machine.software) console.log("It is a software one: its times are not a GPU's.");
    await work({ site, profile, machine });
  } finally {
    site.close();
  }
}
