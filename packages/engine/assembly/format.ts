/** In the order of `STORED_FORMATS`. */
export enum Format {
  F32,
  F16,
  Q8,
  Q4,
  K4,
  K8,
}
