// A real WebGPU device that a browser test can see and spoil.

/** Passes for hardware, and lets `spoil` alter each device that it gives. */
export function faultyGpu(spoil = () => {}, overrides = {}) {
  const devices = [];
  async function requestAdapter() {
    const adapter = await navigator.gpu.requestAdapter();
    async function requestDevice(descriptor) {
      devices.push(await adapter.requestDevice(descriptor));
      spoil(devices.at(-1), devices.length);
      return devices.at(-1);
    }
    return { info: { vendor: 'test' }, features: adapter.features, requestDevice, ...overrides };
  }
  return { requestAdapter, devices };
}

/** Makes one kernel halve what it stores, as a driver's miscompilation might. */
export const miscompile = (kernel) => (device) => {
  const create = device.createShaderModule.bind(device);
  const spoilt = (code) => code.replace('= result.zw', '= result.zw * 0.5');
  device.createShaderModule = ({ label, code }) =>
    create({ label, code: label.startsWith(kernel) ? spoilt(code) : code });
};
