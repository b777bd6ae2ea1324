declare module 'virtual:character-maps/*' {
  /** The bytes of each map in base 64, by its file's name. Made by scripts/character-maps.ts. */
  const maps: Record<string, string | undefined>;
  export default maps;
}
