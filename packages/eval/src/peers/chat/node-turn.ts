// One engine's turn in Node, in a process of its own so that its memory can be told: its argument is
// a setup and its questions, in JSON.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ownPeakBytes } from '../memory.ts';
import { HOME } from '../prepare.ts';
import { type Answer, type Ask, answered, type ChatSetup, promptOf, type Question } from './engine.ts';

async function loadGistlens(setup: ChatSetup): Promise<Ask> {
  process.env.GISTLENS_THREADS = String(setup.threads);
  const { nodePlatform } = await import('@gistlens/summarizer/session/node-platform');
  const platform = nodePlatform();
  if ((await platform.cpu()).kind !== 'native') throw new Error('It needs the package "onnxruntime-node".');
  return (await import('./ours.ts')).loadOurs(setup, platform);
}

async function loadLlama({ model, threads, context: contextSize }: ChatSetup): Promise<Ask> {
  const entry = pathToFileURL(join(HOME, 'node_modules/node-llama-cpp/dist/index.js')).href;
  const { getLlama } = await import(/* @vite-ignore */ entry);
  const llama = await getLlama({ gpu: false, build: 'never', skipDownload: true, maxThreads: threads });
  const loaded = await llama.loadModel({ modelPath: join(HOME, 'models', model, 'model.gguf') });
  const sequence = (await loaded.createContext({ contextSize, threads })).getSequence();
  const settings = { temperature: 0, yieldEogToken: true };
  return async (question, onToken) => {
    await sequence.clearHistory();
    const prompt = loaded.tokenize(promptOf(question), true);
    const written: number[] = [];
    for await (const token of sequence.evaluate(prompt, settings)) {
      onToken();
      if (written.push(token) === question.tokens) break;
    }
    return { text: loaded.detokenize(written), promptTokens: prompt.length };
  };
}

const [setup, questions]: [ChatSetup, Question[]] = JSON.parse(process.argv[2]);
function now(): number {
  const { user, system } = process.cpuUsage();
  return setup.isBusy ? (user + system) / 1e3 : performance.now();
}
const idleBytes = process.memoryUsage.rss();
const start = now();
const ask = await (setup.engine === 'gistlens' ? loadGistlens : loadLlama)(setup);
const loadMs = now() - start;
const loadBytes = ownPeakBytes() - idleBytes;
const answers: Answer[] = [];
for (const question of questions) answers.push(await answered(ask, question, now));
process.send?.({ node: process.versions.node, loadMs, loadBytes, answers }, () => process.exit());
