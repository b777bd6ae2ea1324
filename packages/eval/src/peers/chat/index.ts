// `npm run bench -- chat`: instruction models beside wllama, transformers.js and node-llama-cpp. docs/results.md gives
// the method.
import { namedModel } from '@gistlens/models/catalog';
import { updateDocs } from '../../runs/docs.ts';
import { chosen, counted } from '../flags.ts';
import { prepareChat, VERSIONS } from '../prepare.ts';
import { withVenue } from '../venue.ts';
import { MODEL, RUNS, SMALL_MODEL } from './parts.ts';
import { CHAT_REPORTS, PARTS, store } from './results.ts';

export async function benchChat(flags: {
  part?: string[];
  rounds?: string;
  busy?: boolean;
  node?: string;
}): Promise<void> {
  const parts = flags.part?.flatMap((name) => chosen('part', name, PARTS)) ?? PARTS;
  const rounds = counted('rounds', flags.rounds, 100) ?? 1;
  const isBusy = Boolean(flags.busy);
  prepareChat([MODEL, SMALL_MODEL]);
  await withVenue([MODEL, SMALL_MODEL], async (venue) => {
    for (const part of parts) {
      const lack =
        (part === 'webgpu' && !venue.machine.adapter && 'an adapter') || (part === 'newer' && !flags.node && '--node');
      console.log(`\n${part}${lack ? ` needs ${lack}, and keeps its stored figures.` : ''}`);
      if (lack) continue;
      const started = performance.now();
      // Each has a store of its own, so that its first load is one.
      const { model, turns } = await RUNS[part]({
        ...venue,
        profile: `${venue.profile}-${part}`,
        rounds,
        isBusy,
        node: flags.node,
      });
      const weightBytes = Number(namedModel(model)?.downloadBytes?.q8);
      store(part, { version: 1, model, weightBytes, machine: venue.machine, isBusy, versions: VERSIONS, turns });
      console.log(`That took ${Math.round((performance.now() - started) / 1e3)} s.`);
    }
  });
  const reports: Record<string, (() => string) | undefined> = CHAT_REPORTS;
  updateDocs('docs', (name) => reports[name]?.());
  for (const report of Object.values(CHAT_REPORTS)) console.log(`\n${report()}`);
}
