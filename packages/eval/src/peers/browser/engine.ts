// What each engine does in its worker. All start from text: writers are timed by `timed`, and embedders whole.

export type Device = 'wasm' | 'webgpu';

export interface Setup {
  engine: 'gistlens' | 'transformers.js 4' | 'transformers.js 2';
  device: Device;
  model: string;
  format: string;
  /** Whether a peer keeps what it fetches. We always do. */
  cache: boolean;
}

export interface Task {
  source: string;
  beams: number;
  /** Exactly this many tokens are written. */
  tokens: number;
}

export interface Written {
  text: string;
  sourceTokens: number;
  tokens: number;
  firstTokenMs: number;
  tokenMs: number;
  totalMs: number;
}

export type Write = (task: Task, onToken: () => void) => Promise<Pick<Written, 'text' | 'sourceTokens'>>;

export interface EmbeddingTask {
  sentences: string[];
  /** How many a peer is given at once. */
  batch?: number;
}

/** A vector for each sentence, in their order and of any length. */
export type Embed = (task: EmbeddingTask) => Promise<ArrayLike<number>[]>;

/** As in both checkpoints' own settings for summaries. */
export const NO_REPEAT_NGRAM = 3;

export async function timed(write: Write, task: Task): Promise<Written> {
  const start = performance.now();
  const times: number[] = [];
  const result = await write(task, () => times.push(performance.now() - start));
  const totalMs = performance.now() - start;
  const [firstTokenMs] = times;
  return {
    ...result,
    tokens: times.length,
    firstTokenMs,
    tokenMs: (totalMs - firstTokenMs) / (times.length - 1),
    totalMs,
  };
}
