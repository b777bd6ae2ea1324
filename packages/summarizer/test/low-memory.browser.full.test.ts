// A device that is lost for want of memory, as Safari and Chrome each report that.
import { expect, test } from 'vitest';
import { faultyGpu } from '../../engine/test/gpu.ts';
import { NOTES, QUICK } from './tiny.ts';
import { start } from './watched.ts';

const SAFARI = 'Device lost.';
const ADVICE = { code: 'out-of-memory', message: expect.stringMatching(/q4 weights, a smaller model/) };

/** Its devices, once destroyed, say that the browser took them. */
const gpuSaying = (message, spoil = () => {}) =>
  faultyGpu((device) => {
    Object.defineProperty(device, 'lost', { value: device.lost.then(() => ({ reason: 'unknown', message })) });
    spoil(device);
  });

test.each([SAFARI, '', 'vkAllocateMemory failed with VK_ERROR_OUT_OF_DEVICE_MEMORY'])(
  'a loss in mid-call that says "%s" gives advice, and the model is not loaded again',
  async (message) => {
    const gpu = gpuSaying(message);
    const summarizer = await start(gpu);
    const onProgress = ({ stage }) => stage === 'decode' && gpu.devices[0].destroy();
    await expect(summarizer.summarize(NOTES[0], { ...QUICK, onProgress })).rejects.toMatchObject(ADVICE);
    expect(gpu.devices).toHaveLength(1);
  },
);

test("after Safari's loss while loading, the model is not put into the same memory for the CPU", async () => {
  await expect(start(gpuSaying(SAFARI, (device) => device.destroy()))).rejects.toMatchObject(ADVICE);
});

test('a device that Safari took between two calls is replaced', async () => {
  const gpu = gpuSaying(SAFARI);
  const summarizer = await start(gpu);
  gpu.devices[0].destroy();
  await gpu.devices[0].lost;
  expect(await summarizer.summarize(NOTES[0], QUICK)).toMatchObject({ backend: 'webgpu' });
  expect(gpu.devices).toHaveLength(2);
});
