// Whole requests to a real model on WebGPU, through Dawn: a new focus, ten times the documents, and the GPU's memory.
import { readFileSync } from 'node:fs';
import { createSummarizer, type Documents, type SummarizeOptions, type Summarizer } from 'gistlens/node';

const SAMPLES = ['gazette', 'harbour-report', 'wildlife-trust'].map((name) => `apps/demo/src/samples/${name}.txt`);
const ARTICLE_WORDS = 700;
const NOTE_WORDS = 45;

/** Counts from outside the engine, so that its own counters are not taken on trust. */
async function watchMemory() {
  const { GPUDevice, GPUBuffer } = (await import('webgpu')).globals as typeof globalThis;
  const [{ createBuffer }, { destroy }] = [GPUDevice.prototype, GPUBuffer.prototype];
  const bytes = { live: 0, peak: 0 };
  GPUDevice.prototype.createBuffer = function (descriptor) {
    bytes.live += descriptor.size;
    bytes.peak = Math.max(bytes.peak, bytes.live);
    return createBuffer.call(this, descriptor);
  };
  GPUBuffer.prototype.destroy = function () {
    bytes.live -= this.size;
    return destroy.call(this);
  };
  return bytes;
}

async function timed(summarizer: Summarizer, documents: Documents, options: SummarizeOptions) {
  const started = performance.now();
  let firstTokenMs = 0;
  const { timings } = await summarizer.summarize(documents, {
    ...options,
    onProgress({ stage, done }) {
      if (stage === 'decode' && done > 0) firstTokenMs ||= performance.now() - started;
    },
  });
  return { encodedTokens: timings.encodedTokens, steps: timings.steps, firstTokenMs, totalMs: timings.totalMs };
}

export async function benchRequests(model?: string) {
  const words = SAMPLES.flatMap((path) => readFileSync(path, 'utf8').trim().split(/\s+/));
  const article = words.slice(0, ARTICLE_WORDS).join(' ');
  // No two are alike, so that none is found already encoded.
  const notes = (first: number, count: number) =>
    Array.from(
      { length: count },
      (_, index) =>
        `Note ${first + index}: ${words
          .slice((index % 4) * NOTE_WORDS)
          .slice(0, NOTE_WORDS)
          .join(' ')}`,
    );
  // Unlike the default method, this one reads all that it is given.
  const everything = { steering: 'none', combine: 'mean', minTokens: 20, maxTokens: 20 } as const;
  const requests: Record<string, [Documents, SummarizeOptions]> = {
    'One article': [article, { focus: 'cost' }],
    'A new focus on it': [article, { focus: 'wildlife' }],
    '4 documents': [notes(10, 4), everything],
    '40 documents': [notes(20, 40), everything],
  };

  const bytes = await watchMemory();
  const summarizer = await createSummarizer({ model, finder: 'none', checker: 'none', backend: 'webgpu' });
  try {
    const rows = [];
    for (const [request, [documents, options]] of Object.entries(requests)) {
      bytes.peak = bytes.live;
      rows.push({ request, ...(await timed(summarizer, documents, options)), peakMegabytes: bytes.peak / 1e6 });
    }
    return rows;
  } finally {
    await summarizer.dispose();
  }
}
