// Vectors of meaning. They are rounded as soon as they are made, so a stored one ranks just as a new one does.
import type { Vector } from '../method.ts';

export function withUnit(values: Int8Array): Vector {
  let squares = 0;
  for (const value of values) squares += value * value;
  return { values, unit: squares > 0 ? 1 / Math.sqrt(squares) : 0 };
}

export function vectorOf(floats: Float32Array): Vector {
  const peak = floats.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  return withUnit(new Int8Array(floats.map((value) => Math.round((127 * value) / peak))));
}

export function cosine({ values: a, unit }: Vector, other: Vector): number {
  const b = other.values;
  let dot = 0;
  for (let i = 0; i < a.length; i++) dot += a[i] * b[i];
  return dot * unit * other.unit;
}
