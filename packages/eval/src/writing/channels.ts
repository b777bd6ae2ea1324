// Passages as channels in one softmax, against the same passages concatenated. The model answers freely, with no plan
// and no check, so that nothing but the layout differs.
import { dialogues } from '@gistlens/engine/dialogue';
import { type ChatModel, openWriter } from '@gistlens/models';
import { nodePlatform } from '@gistlens/summarizer/session/node-platform';
import { REPORT_ROWS } from '../data/sets.ts';
import { matchingSentences } from '../runs/baselines.ts';
import type { Experiment, System, Turn } from '../runs/runner.ts';
import { QMSUM } from '../trust/sets.ts';

export const CHANNEL_COUNTS = [6, 24];
const PASSAGE_WORDS = 30;
const ANSWER_TOKENS = 48;

export const layoutName = (count: number, isApart: boolean): string => `${isApart ? 'channels' : 'joined'}-${count}`;

let loading: Promise<{ chat: ChatModel; open: ReturnType<typeof dialogues> }> | undefined;

async function load(model: string) {
  const platform = nodePlatform();
  const opened = await openWriter(model, platform.host, {});
  if (!('chat' in opened)) throw new Error(`${model} is no instruction model. Name one with --model.`);
  const backend = await (await (await platform.cpu()).create()).causal(opened.model, opened.tensors);
  const chat = await opened.chat();
  await opened.close();
  // Nothing is kept, so that each layout pays for all of its prefilling.
  return { chat, open: dialogues(backend, 0) };
}

/** The sentences that best match the question, in their order, cut into passages of one size. */
function passagesOf({ row }: Turn, count: number): string[] {
  const words = matchingSentences(row, count * PASSAGE_WORDS).split(' ');
  const size = words.length / count;
  return Array.from({ length: count }, (_, at) => `${words.slice(at * size, (at + 1) * size).join(' ')}\n\n`);
}

const layout = (count: number, isApart: boolean): System => ({
  name: layoutName(count, isApart),
  async run(turn) {
    loading ??= load(turn.bench.model);
    const { chat, open } = await loading;
    const passages = passagesOf(turn, count).map((passage) => chat.tokenizer.encode(passage));
    const prompt = chat.prompt([{ role: 'user', content: '' }], `Answer from the passages: ${turn.row.aspects[0]}`);
    const before = process.cpuUsage();
    const dialogue = await open({
      ...prompt,
      channels: isApart ? passages : [passages.flat()],
      isSpaced: true,
      maxTokens: ANSWER_TOKENS,
    });
    const { user, system } = process.cpuUsage(before);
    const tokens: number[] = [];
    const costOf = (token: number) => (chat.endTokens.includes(token) ? Infinity : 0);
    while (tokens.length < ANSWER_TOKENS) tokens.push(await dialogue.next(tokens, costOf));
    dialogue.dispose();
    return { text: chat.tokenizer.decode(tokens), figures: { prefillSeconds: (user + system) / 1e6 } };
  },
});

export const CHANNELS_EXPERIMENT: Experiment = {
  set: QMSUM,
  part: 'report',
  rows: REPORT_ROWS,
  systems: CHANNEL_COUNTS.flatMap((count) => [layout(count, true), layout(count, false)]),
};
