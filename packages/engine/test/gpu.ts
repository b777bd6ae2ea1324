// A real WebGPU device that a browser test can see and spoil.

/** Passes for hardware, and lets `spoil` alter each device that it gives. */
export function faultyGpu(spoil = () => {}) {
  const devices = [];
  async function requestAdapter() {
    const adapter = await navigator.gpu.requestAdapter();
    async function requestDevice(descriptor) {
      devices.push(await adapter.requestDevice(descriptor));
      spoil(devices.at(-1), devices.length);
      return devices.at(-1);
    }
    return { info: { vendor: 'test' }, features: adapter.features, requestDevice };
  }
  return { requestAdapter, devices };
}
