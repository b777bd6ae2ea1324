declare module 'virtual:character-maps/*' {
  /** The maps end to end, deflated and in base 64, and by its file's name where each lies. Made by scripts/character-maps.ts. */
  const maps: { places: Record<string, [start: number, end: number] | undefined>; packed: string };
  export default maps;
}
