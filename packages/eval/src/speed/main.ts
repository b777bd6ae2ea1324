// The entry of `npm run bench`: npm run bench -- [products] [model] [scaling] [growth] [--dawn]
//                               npm run bench -- peers [--model NAME] [--device wasm|webgpu] [--rounds N]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { GistlensError } from '@gistlens/engine';
import { benchPeers } from '../peers/index.ts';
import { benchGrowth } from './growth.ts';
import { type BenchHost, chromiumHost, dawnHost } from './hosts.ts';
import { plotScaling } from './plot.ts';

const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;
const rounded = (row: object) =>
  Object.fromEntries(
    Object.entries(row).map(([name, value]) => [name, typeof value === 'number' ? Number(value.toFixed(2)) : value]),
  );

const PARTS: Record<string, (host: BenchHost) => Promise<void>> = {
  async products(host) {
    const speeds = await host.run('benchProducts');
    const [naive] = speeds;
    const best = Math.max(...speeds.filter(({ rows }) => rows === naive.rows).map(({ gflops }) => gflops));
    console.log('Matrix products, 1024 wide, in q8 (the naive one in f32):');
    console.table(speeds.map(rounded));
    console.log(`The encoder's best product is ${(best / naive.gflops).toFixed(1)} times as fast as the naive one.\n`);
  },

  async model(host) {
    const { adapter, software, chosen, layers, encoder, steps, memory } = await host.run('benchModel');
    console.log(`Adapter: ${adapter}${software ? " (software: these are not a GPU's times)" : ''}`);
    console.log(
      `BART-large's shape in q8, ${layers} layers a stack. Chosen: ${chosen.manyRows}, and ${chosen.lanes} lanes for few rows.`,
    );
    console.log(
      `Encoder: ${encoder.tokens} tokens in ${Math.round(encoder.ms)} ms, ${encoder.gflops.toFixed(1)} GFLOP/s. One step:`,
    );
    console.table(steps.map(rounded));
    console.log(`A 4-beam step costs ${(steps[1].ms / steps[0].ms).toFixed(2)} greedy steps.`);
    console.log(`GPU memory: ${megabytes(memory.weightBytes)} of weights, ${megabytes(memory.peakBytes)} at the peak.`);
  },

  async scaling(host) {
    const points = await host.run('benchScaling');
    console.table(points.map(rounded));
    writeFileSync('docs/scaling.svg', plotScaling(points));
  },

  growth: async () => console.table(benchGrowth().map(rounded)),
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    dawn: { type: 'boolean' },
    model: { type: 'string' },
    device: { type: 'string' },
    rounds: { type: 'string' },
  },
});
const names = [...Object.keys(PARTS), 'peers'];
const unknown = positionals.find((name) => !names.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${names.join(', ')}.`);
  process.exit(2);
}
const parts = positionals.length > 0 ? positionals.filter((name) => name !== 'peers') : ['products', 'model'];
if (parts.length > 0) {
  const host = await (values.dawn ? dawnHost() : chromiumHost());
  try {
    for (const name of parts) await PARTS[name](host);
  } finally {
    await host.close();
  }
}
// The peers run only in a browser. They need Python and the hub, which is a failure only if they were asked for.
const asked = positionals.includes('peers');
if (asked || (positionals.length === 0 && !values.dawn)) {
  await benchPeers(values).catch((error) => {
    if (!(error instanceof GistlensError)) throw error;
    console.error(`The peers were not run. ${error.message}`);
    if (asked || error.code === 'option-invalid') process.exitCode = 2;
  });
}
