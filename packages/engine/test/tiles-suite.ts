// Products with q8 in tiles, by whichever dot product the engine has. It runs in Node and in a browser.
import { expect, test } from 'vitest';
import { startMachine } from '../src/backends/wasm/machine.ts';
import { linear } from '../src/backends/wasm/ops.ts';
import { dotOf, putTiles, rowOfTiles } from '../src/backends/wasm/tiles.ts';
import { asHalves, dequantize, quantize, sliceRows } from '../src/weights/formats.ts';
import { randomFloats } from '../src/weights/synthetic.ts';
import { largestGap } from './fixtures.ts';

/** Half a step of a block of activations, as a part of its largest value. */
const ROUNDING = { words: 0.5 / 32767, signedBytes: 0.5 / 127, unsignedBytes: 0.5 / 127 };

export function tilesSuite(options) {
  async function tiled(stored, skippedBytes = 0) {
    const machine = await startMachine(options);
    const [scope, dot] = [machine.scope(), dotOf(machine)];
    scope.allocate(skippedBytes);
    const parts = [sliceRows(stored, 0, 8), sliceRows(stored, 8, stored.rows - 8)];
    const weight = { ...stored, data: putTiles(machine, scope, parts, dot), scales: 0, dot };
    return {
      dot,
      row: (index) => rowOfTiles(machine, weight.data, stored.columns, dot, index),
      times(x) {
        const rows = x.length / stored.columns;
        return machine.floats(linear(machine, scope, machine.put(scope, x), rows, weight), rows * stored.rows).slice();
      },
    };
  }

  /** Each result is within what rounding its activations can add, and a thousandth of its terms for levelling. */
  async function expectProduct(stored, x, skippedBytes?) {
    const { dot, times } = await tiled(stored, skippedBytes);
    const [exact, { columns, rows: outputs }] = [dequantize(stored), stored];
    const share = ROUNDING[dot] + (dot === 'words' && x.length > 20 * columns ? 1e-3 : 1e-5);
    const misses = times(x).map((found, i) => {
      const own = x.subarray(Math.floor(i / outputs) * columns).subarray(0, columns);
      const weights = exact.subarray((i % outputs) * columns).subarray(0, columns);
      const most = Math.max(...own.map(Math.abs)) * weights.reduce((sum, value) => sum + Math.abs(value), 0);
      return Math.abs(found - own.reduce((sum, value, j) => sum + value * weights[j], 0)) / most;
    });
    expect(Math.max(...misses)).toBeLessThan(share);
  }

  const weightOf = (rows, columns) => quantize(randomFloats(rows * columns, 2), rows, columns, 'q8');

  test.each([1, 2, 3, 4, 7, 21, 131])('%i rows are right, at addresses that a signed integer cannot hold', (rows) =>
    expectProduct(weightOf(72, 96), randomFloats(rows * 96, 1), 2 ** 31),
  );

  test.each([1, 4, 21])('%i rows neither overflow nor clip when all terms are at their largest', async (rows) => {
    for (const byte of [127, 128]) {
      const stored = weightOf(16, 4096);
      stored.data.fill(byte);
      await expectProduct(stored, new Float32Array(rows * 4096).fill(-3e4));
    }
  });

  test('a row gives the same bits whatever rows it is among, so that a draft changes nothing', async () => {
    const { times } = await tiled(weightOf(72, 96));
    const x = randomFloats(7 * 96, 1);
    const alone = Array.from({ length: 7 }, (_, row) => [...times(x.subarray(96 * row, 96 * (row + 1)))]).flat();
    for (const rows of [2, 3, 4, 7]) expect([...times(x.subarray(0, 96 * rows))]).toEqual(alone.slice(0, 72 * rows));
  });

  test('a row is read back exactly, with the least and the greatest scales of f16', async () => {
    const stored = weightOf(16, 96);
    asHalves(stored.scales).set([0, 1, 1023, 1024, 0x7bff]);
    const { row } = await tiled(stored);
    const found = Array.from({ length: 16 }, (_, index) => [...row(index)]).flat();
    expect(largestGap(found, dequantize(stored))).toBe(0);
  });

  test('an activation that is not finite reaches its row of the result, and no other', async () => {
    const x = randomFloats(2 * 96, 1);
    x[40] = Number.NaN;
    const finite = [...(await tiled(weightOf(16, 96))).times(x)].map(Number.isFinite);
    expect(finite).toEqual([...new Array(16).fill(false), ...new Array(16).fill(true)]);
  });
}
