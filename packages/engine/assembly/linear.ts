// `activation(scale * x weight' + bias) + residual`, on weights as they are stored, or in tiles.
// Packed weights meet activations that are rounded, so that their products are sums of integers.
import { byteDots, floatDots, levelDots, PANEL, PANEL_BYTES } from './dots';
import { Format } from './format';
import { levelRows } from './rounding';
import { groupBytes, TILE_BYTES, tileDots, untile } from './tiles';
import { activate, widen } from './vector';

/** The rows of one task. */
const BAND: usize = 128;

/** Up to this many rows, q8 and k8 are multiplied as they are: levelling first would cost more than it saves. */
const FEW_ROWS: usize = 4;

/** `sums`, `[BAND, PANEL]`, from `rows` of `x` and `count` rows of the weight, starting at `first`. */
function multiply(
  format: Format,
  x: usize,
  rows: usize,
  data: usize,
  scales: usize,
  inputs: usize,
  first: usize,
  count: usize,
  scratch: usize,
  sums: usize,
): void {
  const start = first * inputs;
  const size = count * inputs;
  if (format >= Format.WordTiles) {
    tileDots(format === Format.ByteTiles, x, rows, data + (start >> 8) * TILE_BYTES, inputs, count, sums);
    return;
  }
  if (format === Format.F32 || format === Format.F16) {
    if (format === Format.F16) widen(data + start * 2, size, scratch);
    const weights = format === Format.F16 ? scratch : data + start * 4;
    for (let row: usize = 0; row < rows; row += 4) {
      floatDots(rows - row > 1, x + row * inputs * 4, weights, inputs, count, sums + row * PANEL_BYTES);
    }
    return;
  }
  const nibbles = format === Format.Q4 || format === Format.K4;
  if (format === Format.Tiles) {
    const bytes = scratch + 3 * PANEL * inputs;
    untile(data + (start >> 8) * TILE_BYTES, inputs, count, bytes, scratch);
    data = bytes;
  } else data += nibbles ? start / 2 : start;
  if (format === Format.K4 || format === Format.K8) scales += start / 4;
  else {
    if (format !== Format.Tiles) widen(scales + start / (nibbles ? 8 : 16), size / (nibbles ? 16 : 32), scratch);
    scales = scratch;
  }
  if (!nibbles && rows <= FEW_ROWS) {
    byteDots(rows > 1, format === Format.K8, x, data, scales, inputs, count, sums);
    return;
  }
  const units = scratch + (PANEL * inputs) / 4;
  const levelled = units + PANEL_BYTES;
  levelRows(format, data, scales, inputs, count, levelled, units);
  for (let row: usize = 0; row < rows; row += 4) {
    levelDots(x + row * inputs * 2, levelled, units, inputs, count, sums + row * PANEL_BYTES);
  }
}

/**
 * One task is a band of rows by a panel of outputs. For a packed weight, `x` and `units` come from `roundRows`,
 * or against blocks `x` alone from `roundBlocks`. `scratch` holds two `[BAND, PANEL]` of sums, then the panel's weights in up to 4 bytes each.
 */
export function linear(
  task: usize,
  scratch: usize,
  x: usize,
  units: usize,
  rows: usize,
  inputs: usize,
  outputs: usize,
  format: Format,
  data: usize,
  scales: usize,
  scale: f32,
  bias: usize,
  activation: i32,
  gated: bool,
  residual: usize,
  out: usize,
): void {
  const panels = (outputs + PANEL - 1) / PANEL;
  const first = (task % panels) * PANEL;
  const firstRow = (task / panels) * BAND;
  const count = min(PANEL, outputs - first);
  const band = min(BAND, rows - firstRow);
  const gates = scratch + BAND * PANEL_BYTES;
  const rest = gates + BAND * PANEL_BYTES;
  if (format >= Format.WordTiles) x += (firstRow >> 2) * (inputs >> 5) * groupBytes(format === Format.ByteTiles);
  else x += firstRow * inputs * (units ? 2 : 4);
  multiply(format, x, band, data, scales, inputs, first, count, rest, scratch);
  if (gated) multiply(format, x, band, data, scales, inputs, outputs + first, count, rest, gates);

  for (let row: usize = 0; row < band; row++) {
    const factor = f32x4.splat(units ? scale * load<f32>(units + 4 * (firstRow + row)) : scale);
    const sums = row * PANEL_BYTES;
    const place = ((firstRow + row) * outputs + first) * 4;
    for (let i: usize = 0; i < count * 4; i += 16) {
      let y = f32x4.mul(v128.load(scratch + sums + i), factor);
      if (bias) y = f32x4.add(y, v128.load(bias + first * 4 + i));
      y = activate(y, activation);
      if (gated) y = f32x4.mul(y, f32x4.mul(v128.load(gates + sums + i), factor));
      if (residual) y = f32x4.add(y, v128.load(residual + place + i));
      if (i + 16 <= count * 4) v128.store(out + place + i, y);
      else {
        // A vocabulary's size need not divide by 4.
        v128.store(rest, y);
        for (let j = i; j < count * 4; j += 4) store<f32>(out + place + j, load<f32>(rest + j - i));
      }
    }
  }
}
