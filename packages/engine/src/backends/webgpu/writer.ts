// Loads an encoder-decoder. Its code and kernels are fetched with this file.
import type { Model } from '../../models/model.ts';
import type { TensorSource } from '../../weights/tensor.ts';
import type { GpuBackend, Place } from './backend.ts';
import { checkModel } from './full-pass.ts';
import { makeResident, residentBackend } from './resident-backend.ts';
import { compileKernels } from './writer-kernels.ts';
import { passesSelfTest } from './writer-self-test.ts';

export async function loadWriter(place: Place, model: Model, { format }: TensorSource): Promise<GpuBackend> {
  checkModel(model);
  const { placed, buffers, tuning } = await place(
    model,
    format,
    (compile, chosen) => compileKernels(compile, format, model, chosen),
    passesSelfTest,
  );
  const resident = await makeResident(placed, buffers);
  return { ...residentBackend(resident, buffers), resident, tuning };
}
