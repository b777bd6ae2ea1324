// What both CPU backends must do.
import { expect, onTestFinished, test } from 'vitest';
import { forceTokens } from '../src/index.ts';
import { openTiny } from './fixtures.ts';
import { backendSuite, expectLikeReference } from './suite.ts';

export function cpuSuite(create) {
  backendSuite(create);

  // Packed products may round their activations to 8 bits, which moves these log-probabilities by up to 0.05.
  // A wrong scale, zero or nibble order moves them by more than 1.
  test.each([
    ['f32', 1e-3],
    ['f16', 1e-3],
    ['q8', 0.15],
    ['q4', 0.15],
  ])('%s weights give what the reference gives with them', async (weights, tolerance) => {
    const { model, tensors } = await openTiny('tiny-bart', weights);
    const backend = await create(model, tensors);
    onTestFinished(() => backend.dispose());
    await expectLikeReference(backend, tensors, [1, 17, 67], tolerance);
  });

  test('values that are not finite are an error, not a token', async () => {
    const { model, tensors } = await openTiny('tiny-t5');
    const backend = await create(model, tensors);
    onTestFinished(() => backend.dispose());
    const steering = { channels: await backend.encode([[5, 1]]), candidates: [{ biases: [[Number.NaN, 0]] }] };
    await expect(forceTokens(backend, steering, [0, 4])).rejects.toMatchObject({ code: 'backend-failed' });
  });
}
