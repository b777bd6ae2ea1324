declare module 'virtual:gistlens-kernels' {
  /** The modules that scripts/kernels.ts compiles, in base64. */
  const binaries: Record<'alone' | 'shared', { plain: string; relaxed: string }>;
  export default binaries;
}
