// Starts a program that Emscripten built from a module that is compiled already, so that it fetches and prints nothing.

export async function instantiate<Program>(create: (options: object) => Promise<Program>, module: WebAssembly.Module) {
  let memory: WebAssembly.Memory;
  const program = await new Promise<Program>((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, done: (...started: unknown[]) => void) => {
      WebAssembly.instantiate(module, imports)
        .then((instance) => {
          memory = Object.values(instance.exports).find((one) => one instanceof WebAssembly.Memory) as typeof memory;
          done(instance, module);
        })
        .catch(reject);
      return {};
    };
    create({ instantiateWasm, locateFile: String, print() {}, printErr() {} }).then(resolve, reject);
  });
  /** Any call may grow the memory, and so replace its buffer. */
  const heap = () => new Uint8Array(memory.buffer);
  return { program, heap };
}

/** Copies bytes into a program's memory. */
export function copyIn(allocate: (bytes: number) => number, heap: () => Uint8Array, bytes: Uint8Array): number {
  const pointer = allocate(bytes.length) >>> 0;
  if (!pointer) throw new Error('there is too little memory');
  heap().set(bytes, pointer);
  return pointer;
}
