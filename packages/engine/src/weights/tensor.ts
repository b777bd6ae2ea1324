// Weights as they are stored and as every backend receives them.

export const WEIGHT_FORMATS = ['f32', 'f16', 'q8', 'q4'] as const;
export type WeightFormat = (typeof WEIGHT_FORMATS)[number];

/** The last two cannot be chosen: they hold what a GGUF file has already rounded. */
export const STORED_FORMATS = [...WEIGHT_FORMATS, 'k4', 'k8'] as const;
export type StoredFormat = (typeof STORED_FORMATS)[number];

/** A tensor that a model needs from its checkpoint. */
export interface TensorSpec {
  /** The name that it is stored and read under. */
  name: string;
  /** What checkpoints call it; the first that is present is the one. */
  checkpointNames: string[];
  /** A checkpoint's `[n]` or `[1, n]` is one row. */
  rows: number;
  columns: number;
  /** Matrices take the chosen format. Norms, biases and position tables stay in f32. */
  quantized: boolean;
  /** Counts as all zeros when the checkpoint lacks it. */
  optional?: boolean;
}

/** Rows lie end to end in both arrays, so two tensors of one width are joined by joining their arrays. */
export interface StoredTensor {
  format: StoredFormat;
  rows: number;
  columns: number;
  /** Little-endian values, starting at a multiple of four bytes. */
  data: Uint8Array<ArrayBuffer>;
  /** What each block of values needs to be unpacked; empty for f32 and f16. Aligned like `data`. */
  scales: Uint8Array<ArrayBuffer>;
}

/** Gives each of a model's tensors by its `TensorSpec.name`, in any order. Loading asks for each once. */
export interface TensorSource {
  /** That of the matrices, or with `formatOf` the nearest to that of most of them. */
  format: WeightFormat;
  /** Each tensor's own format. The parts of a joined weight share one. */
  formatOf?(name: string): StoredFormat;
  read(name: string): Promise<StoredTensor>;
}
