// One engine's turn, in a worker. An engine's script is fetched as part of its loading.
import { type Ask, answered, type ChatSetup, type Question } from '../chat/engine.ts';
import { type Embed, type EmbeddingTask, type Setup, type Task, timed, type Write } from './engine.ts';

let write: Write;
let embed: Embed;
let ask: Ask;
let now = () => performance.now();

/** The site knows what the browser's processes have used. */
function processorMs(): number {
  const request = new XMLHttpRequest();
  request.open('GET', '/processor-time', false);
  request.send();
  return Number(request.responseText);
}

const scriptOf = ({ engine }: Setup | ChatSetup) =>
  engine === 'gistlens' ? import('./ours.ts') : import('./transformers.ts');

const calls = {
  async load(setup: Setup): Promise<number> {
    const start = performance.now();
    write = await (await scriptOf(setup)).load(setup);
    return performance.now() - start;
  },
  write: (task: Task) => timed(write, task),
  async loadChat(setup: ChatSetup): Promise<number> {
    // Every engine takes its number of threads from here.
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: setup.threads });
    if (setup.isBusy) now = processorMs;
    const start = now();
    ask = await (await (setup.engine === 'wllama' ? import('./wllama.ts') : scriptOf(setup))).loadChat(setup);
    return now() - start;
  },
  ask: (question: Question) => answered(ask, question, now),
  async loadEmbedder(setup: Setup): Promise<void> {
    embed = await (await scriptOf(setup)).loadEmbedder(setup);
  },
  async embed(task: EmbeddingTask) {
    const start = performance.now();
    const vectors = await embed(task);
    const totalMs = performance.now() - start;
    // As one string, which leaves the browser far sooner than so many numbers do.
    return { totalMs, vectors: JSON.stringify(vectors.map((vector) => Array.from(vector))) };
  },
  async describe() {
    const info = (await navigator.gpu?.requestAdapter())?.info;
    return {
      threads: Math.min(8, navigator.hardwareConcurrency),
      adapter: info && `${info.vendor} ${info.architecture}`,
      software: info?.isFallbackAdapter,
    };
  },
};

export type Calls = typeof calls;

globalThis.onmessage = async ({ data: [name, argument] }) => {
  try {
    postMessage({ value: await calls[name as keyof Calls](argument) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
