// A model has three tables with a row for each token. Most checkpoints tie them into one, `shared.weight`.
import type { Weight } from '../graph/graph.ts';
import { checkpointWeight } from '../graph/recorder.ts';

export const SHARED_TABLE = 'shared.weight';
export const TABLES = {
  encoder: 'encoder.embed_tokens.weight',
  decoder: 'decoder.embed_tokens.weight',
  head: 'lm_head.weight',
} as const;

interface Tables {
  rows: number;
  columns: number;
  /** The config's `tie_word_embeddings`. Without it, a checkpoint must have a head. */
  tied: boolean;
  /** The names of the tables that are kept apart, whatever the config says. */
  apart: readonly string[];
  /** What this family's checkpoints may call a tensor. */
  namesOf(name: string): string[];
}

export function tokenTables({ rows, columns, tied, apart, namesOf }: Tables): Record<keyof typeof TABLES, Weight> {
  // Tied tables are saved once, under the name of any of them.
  const shared = [SHARED_TABLE, TABLES.encoder, TABLES.decoder, ...(tied ? [TABLES.head] : [])];
  const table = (names: string[]) =>
    checkpointWeight({ name: names[0], checkpointNames: names.flatMap(namesOf), rows, columns, quantized: true });
  const tableOf = (name: string) => table(apart.includes(name) ? [name, ...shared] : shared);
  return {
    encoder: tableOf(TABLES.encoder),
    decoder: tableOf(TABLES.decoder),
    head: tied ? tableOf(TABLES.head) : table([TABLES.head]),
  };
}
