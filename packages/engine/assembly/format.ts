/** In the order of `STORED_FORMATS`, and then q8 in tiles: to be levelled, or against blocks of 16 bits or of 8. */
export enum Format {
  F32,
  F16,
  Q8,
  Q4,
  K4,
  K8,
  Tiles,
  WordTiles,
  ByteTiles,
}
