// What the backend needs of onnxruntime.
import type * as Ort from 'onnxruntime-node';

export interface SerializedModel {
  model: Uint8Array;
  externalData: { path: string; data: Uint8Array }[];
}

export interface Onnx {
  readonly Tensor: typeof Ort.Tensor;
  session(serialized: SerializedModel): Promise<Ort.InferenceSession>;
}

/** Needs the optional peer `onnxruntime-node`. `threads` defaults to one a core. */
export function onnxOf(ort: Pick<typeof Ort, 'InferenceSession' | 'Tensor'>, threads = 0): Onnx {
  return {
    Tensor: ort.Tensor,
    session: ({ model, externalData }) =>
      ort.InferenceSession.create(model, {
        logSeverityLevel: 3,
        enableMemPattern: false,
        externalData,
        intraOpNumThreads: threads,
        // A graph runs as several sessions in turn. Each has its own threads and arena, which must rest between turns.
        enableCpuMemArena: false,
        extra: { session: { force_spinning_stop: '1' } },
      }),
  };
}
