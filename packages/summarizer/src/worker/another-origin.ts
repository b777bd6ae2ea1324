// A page may only start a worker from its own origin, but that worker may import a module from another.

/** Starts the script that the package's build puts beside `moduleUrl` as `name`, if that is on another origin. */
export function spawnFromAnotherOrigin(name: string, moduleUrl: string): Worker | undefined {
  if (!/^https?:/.test(moduleUrl) || new URL(moduleUrl).origin === origin) return;
  const code = `import ${JSON.stringify(new URL(name, moduleUrl))};`;
  const stub = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  const worker = new Worker(stub, { type: 'module' });
  // WebKit reads the stub only later, so it must outlive this call.
  for (const type of ['message', 'error'])
    worker.addEventListener(type, () => URL.revokeObjectURL(stub), { once: true });
  return worker;
}
