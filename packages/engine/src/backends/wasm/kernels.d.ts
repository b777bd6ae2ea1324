declare module 'virtual:gistlens-kernels' {
  /** The modules that scripts/kernels.ts compiles, in base64. */
  const binaries: { alone: string; shared: string };
  export default binaries;
}
