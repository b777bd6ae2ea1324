// The parts of the comparison. In each, the engines take turns, and every turn is in a new browser or process.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@gistlens/base/errors';
import { build, runnerImport } from 'vite';
import { processorMs } from '../memory.ts';
import { isSound } from '../sound.ts';
import type { Venue } from '../venue.ts';
import { type Visit, visit } from '../visit.ts';
import type { Answer, ChatSetup, Device, Question } from './engine.ts';
import { QUESTIONS, questionOn, warmUp } from './questions.ts';
import type { Part, Turn } from './results.ts';

export const [MODEL, SMALL_MODEL] = ['smollm2-360m', 'smollm2-135m'];

type Rival = Pick<ChatSetup, 'engine' | 'format'>;
const OURS: Rival = { engine: 'gistlens', format: 'q8' };
const WLLAMA: Rival = { engine: 'wllama', format: 'Q8_0' };
const BY_BLOCKS: Rival = { engine: 'transformers.js 4', format: 'int8' };
const BY_ROWS: Rival = { engine: 'transformers.js 4', format: 'q8' };

/** About 1,000 tokens in, and 20 out. A software GPU would take an hour over that. */
const FULL = () => questionOn(790, 20);
const ON_SOFTWARE = () => questionOn(10, 3);

/** A peer is stopped once it has taken this many times our time, which is past the target. */
const PATIENCE = { again: 20, many: 2.25 };

/** On a busy machine, a peer may take this long. */
const LIMIT_MS = 1_800_000;

interface Setting extends Venue {
  rounds: number;
  isBusy: boolean;
  /** Another Node, for the part `newer`. */
  node?: string;
}

const setupOf = (
  { machine, isBusy }: Setting,
  rival: Rival,
  device: Device,
  model: string,
  context = 2048,
): ChatSetup => ({
  ...rival,
  device,
  model,
  context,
  isBusy,
  threads: isBusy ? 1 : machine.threads,
});

/** A peer that fails is reported. If we do, so does the command. */
async function turnOf(rival: Rival, work: () => Promise<Partial<Turn>>): Promise<Turn> {
  const outcome = await work().catch((error) => {
    if (rival.engine === 'gistlens') throw error;
    return {
      fault: messageOf(error)
        .replace(/^Error: /, '')
        .split(/\n|(?<=\.) /)[0]
        .slice(0, 120),
    };
  });
  const turn = { engine: rival.engine, format: rival.format, ...outcome };
  console.log(JSON.stringify(turn, (_, value) => (typeof value === 'number' ? Math.round(value) : value)));
  return turn;
}

function inBrowser(
  { site, profile }: Venue,
  setup: ChatSetup,
  work: (own: Visit, loadMs: number) => Promise<Partial<Turn>>,
) {
  return turnOf(setup, () => visit(site.url, profile, async (own) => work(own, await own.call('loadChat', setup))));
}

/** A few tokens cannot be judged. */
function checked(answer: Answer, { passages, tokens }: Question): Answer {
  if (tokens >= 16 && !isSound(answer.text, passages.join(''), 0.2)) throw new Error('Its text is not sound.');
  return answer;
}

/** Each round is opened by another engine. */
async function inRounds(rounds: number, setups: readonly ChatSetup[], take: (setup: ChatSetup) => Promise<Turn>) {
  const turns: Turn[] = [];
  for (let round = 0; round < rounds; round++) {
    for (const place of setups.keys()) turns.push(await take(setups[(place + round) % setups.length]));
  }
  const lengths = new Set(turns.flatMap(({ promptTokens }) => promptTokens ?? []));
  if (lengths.size > 1) throw new Error(`The engines read prompts of different lengths: ${[...lengths].join(', ')}.`);
  return turns;
}

async function speedIn(setting: Setting, device: Device, rivals: readonly Rival[]) {
  const { site, machine } = setting;
  const isSlow = device === 'webgpu' && Boolean(machine.software);
  const [model, question] = isSlow ? [SMALL_MODEL, ON_SOFTWARE()] : [MODEL, FULL()];
  const setups = rivals.map((rival) => setupOf(setting, rival, device, model));
  const firsts: Turn[] = [];
  for (const setup of setups)
    firsts.push(await inBrowser(setting, setup, async (own) => ({ loadBytes: own.peakBytes() })));
  const sound = setups.filter((_, place) => !firsts[place].fault);
  const turns = await inRounds(isSlow ? 1 : setting.rounds, sound, (setup) => {
    const before = site.weightFiles();
    return inBrowser(setting, setup, async ({ call }, loadMs) => {
      if (site.weightFiles() > before) throw new Error('It did not load from what it had stored.');
      await call('ask', warmUp(isSlow));
      return { loadMs, ...checked(await call('ask', question, LIMIT_MS), question) };
    });
  });
  return { model, turns: [...firsts, ...turns] };
}

async function inNode(setting: Setting, execPath: string) {
  // It finds the workspace from its own place, so it cannot be bundled with this.
  const { module } =
    await runnerImport<typeof import('../../../../../scripts/vite-shared.ts')>('./scripts/vite-shared.ts');
  await build(module.nodeBuild({ turn: 'packages/eval/src/peers/chat/node-turn.ts' }, '.cache/chat-turn'));
  const question = FULL();
  const rivals: Rival[] = [OURS, { engine: 'node-llama-cpp', format: 'Q8_0' }];
  const setups = rivals.map((rival) => setupOf(setting, rival, 'native', MODEL));
  const turns = await inRounds(setting.rounds, setups, (setup) =>
    turnOf(setup, async () => {
      const child = fork('.cache/chat-turn/turn.js', [JSON.stringify([setup, [warmUp(false), question]])], {
        execPath,
      });
      const [outcome] = await Promise.race([once(child, 'message'), once(child, 'close')]);
      if (!outcome?.answers) throw new Error('Its process failed.');
      const { answers, ...loading } = outcome;
      return { ...loading, ...checked(answers[1], question) };
    }),
  );
  return { model: MODEL, turns };
}

/** We read the passages as channels, and the peers read them joined. */
async function firstTokens(setting: Setting, model: string, question: Question, part: keyof typeof PATIENCE) {
  const context = part === 'again' ? 4608 : 14_336;
  const take = (rival: Rival, work: (call: Visit['call']) => Promise<Partial<Turn>>) =>
    inBrowser(setting, setupOf(setting, rival, 'wasm', model, context), async ({ call }) => {
      await call('ask', warmUp(false));
      return work(call);
    });
  const ours = await take(OURS, async (call) => {
    const first = await call('ask', { ...question, apart: true });
    if (part !== 'again') return first;
    return {
      ...first,
      againMs: (await call('ask', { ...question, question: QUESTIONS[1], apart: true })).firstTokenMs,
    };
  });
  const stoppedMs = PATIENCE[part] * Number(ours.againMs ?? ours.firstTokenMs);
  const now = () => (setting.isBusy ? processorMs(setting.profile) : performance.now());
  async function untilStopped(call: Visit['call']) {
    const end = now() + stoppedMs;
    const asked = call('ask', question, LIMIT_MS);
    let answer: Answer | undefined;
    while (!answer && now() < end) answer = await Promise.race([asked, sleep(250, undefined)]);
    return answer ?? { stoppedMs };
  }
  const turns = [ours];
  // The one that prefills faster, unless it fails.
  for (const peer of [BY_ROWS, WLLAMA]) {
    turns.push(await take(peer, untilStopped));
    if (!turns.at(-1)?.fault) break;
  }
  return { model, turns };
}

export const RUNS: Record<Part, (setting: Setting) => Promise<{ model: string; turns: Turn[] }>> = {
  // In WebAssembly, transformers.js is two or three times as slow with a scale for each block.
  wasm: (setting) => speedIn(setting, 'wasm', [OURS, WLLAMA, BY_ROWS]),
  node: (setting) => inNode(setting, process.execPath),
  newer: (setting) => inNode(setting, String(setting.node)),
  again: (setting) => firstTokens(setting, MODEL, questionOn(3000, 1, 150), 'again'),
  many: (setting) => firstTokens(setting, SMALL_MODEL, questionOn(10_000, 1, 500), 'many'),
  // On WebGPU, transformers.js leaves the products of its own q8 to WebAssembly.
  webgpu: (setting) => speedIn(setting, 'webgpu', [OURS, WLLAMA, BY_BLOCKS]),
};
