// What each engine does with an instruction model, in a browser or in Node. All start from the same text.

export type Device = 'wasm' | 'webgpu' | 'native';
export type Engine = 'gistlens' | 'wllama' | 'transformers.js 4' | 'node-llama-cpp';

export interface ChatSetup {
  engine: Engine;
  device: Device;
  model: string;
  format: string;
  threads: number;
  /** Whether times are the processor's, which other programs hardly disturb, and not the clock's. */
  isBusy: boolean;
  /** The most tokens in a prompt and its answer. */
  context: number;
}

export interface Question {
  passages: string[];
  question: string;
  /** Whether gistlens reads each passage as a channel. A peer always joins them. */
  apart?: boolean;
  /** Exactly this many are written, greedily. */
  tokens: number;
}

export interface Answer {
  text: string;
  promptTokens: number;
  firstTokenMs: number;
  /** Absent when only one was written. */
  tokenMs?: number;
}

export type Ask = (question: Question, onToken: () => void) => Promise<Pick<Answer, 'text' | 'promptTokens'>>;

export const SYSTEM = 'You report what passages say.';

/** As SmolLM2's chat template lays it out. */
export const promptOf = ({ passages, question }: Question): string =>
  `<|im_start|>system\n${SYSTEM}<|im_end|>\n<|im_start|>user\n${passages.join('')}${question}<|im_end|>\n<|im_start|>assistant\n`;

/** `now` may be slow, so it is asked only at the first token and the last. */
export async function answered(ask: Ask, question: Question, now: () => number): Promise<Answer> {
  const times = [now()];
  let count = 0;
  const result = await ask(question, () => [1, question.tokens].includes(++count) && times.push(now()));
  if (count !== question.tokens) throw new Error(`It wrote ${count} tokens, not ${question.tokens}.`);
  const [start, first, last] = times;
  return { ...result, firstTokenMs: first - start, ...(count > 1 && { tokenMs: (last - first) / (count - 1) }) };
}
