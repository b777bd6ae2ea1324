// The entry of `npm run bench`: npm run bench -- [gpu] [scaling] [growth] [--dawn]
//                               npm run bench -- requests [--model NAME] --dawn
//                               npm run bench -- peers [--model NAME] [--device wasm|webgpu] [--rounds N] [--loading]
//                               npm run bench -- peers --model all-minilm [--words N]
//                               npm run bench -- chat [--part wasm|node|newer|again|many|webgpu]... [--rounds N] [--busy]
//                                                     [--node PATH]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { GistlensError } from '@gistlens/base/errors';
import { reportText } from '@gistlens/engine/bench';
import { benchChat } from '../peers/chat/index.ts';
import { benchPeers } from '../peers/index.ts';
import { benchGrowth } from './growth.ts';
import { type BenchHost, chromiumHost, dawnHost } from './hosts.ts';
import { plotScaling } from './plot.ts';
import { benchRequests } from './requests.ts';

const rounded = (row: object) =>
  Object.fromEntries(
    Object.entries(row).map(([name, value]) => [name, typeof value === 'number' ? Number(value.toFixed(2)) : value]),
  );

const PARTS: Record<string, (host: BenchHost) => Promise<void>> = {
  gpu: async (host) => console.log(reportText(await host.run('runBenchmark'))),

  async scaling(host) {
    const points = await host.run('benchScaling');
    console.table(points.map(rounded));
    writeFileSync('docs/scaling.svg', plotScaling(points));
  },

  requests: async () => console.table((await benchRequests(values.model)).map(rounded)),

  growth: async () => console.table(benchGrowth().map(rounded)),
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    dawn: { type: 'boolean' },
    model: { type: 'string' },
    device: { type: 'string' },
    rounds: { type: 'string' },
    words: { type: 'string' },
    loading: { type: 'boolean' },
    node: { type: 'string' },
    busy: { type: 'boolean' },
    part: { type: 'string', multiple: true },
  },
});
const names = [...Object.keys(PARTS), 'peers', 'chat'];
/** `products` and `model` are other names for the benchmark that has both. */
const wanted = new Set(positionals.map((name) => (['products', 'model'].includes(name) ? 'gpu' : name)));
const unknown = [...wanted].find((name) => !names.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${names.join(', ')}.`);
  process.exit(2);
}
const parts = wanted.size > 0 ? [...wanted].filter((name) => name in PARTS) : ['gpu'];
if (parts.length > 0) {
  const host = await (values.dawn ? dawnHost() : chromiumHost());
  try {
    for (const name of parts) await PARTS[name](host);
  } finally {
    await host.close();
  }
}
// The peers need Python and the hub, which is a failure only if they were asked for.
function notRun(error: unknown): void {
  if (!(error instanceof GistlensError)) throw error;
  console.error(`The peers were not run. ${error.message}`);
  if (wanted.size > 0 || error.code === 'option-invalid') process.exitCode = 2;
}
if (wanted.has('peers') || (wanted.size === 0 && !values.dawn)) await benchPeers(values).catch(notRun);
if (wanted.has('chat')) await benchChat(values).catch(notRun);
