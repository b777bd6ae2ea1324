// The command around the benchmark. packages/engine/test/bench.browser.full.test.ts runs the benchmark itself.
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { GistlensError } from '../../../packages/base/src/errors.ts';
import { gistlens } from './support.ts';

const REPORT = JSON.parse(readFileSync(new URL('fixtures/bench-v1.json', import.meta.url), 'utf8'));
const { gpu, runBenchmark } = vi.hoisted(() => ({ gpu: vi.fn(), runBenchmark: vi.fn() }));
vi.mock('../../../packages/summarizer/src/session/node-platform.ts', () => ({ nodePlatform: () => ({ gpu }) }));
vi.mock('../../../packages/engine/src/bench/run.ts', () => ({ runBenchmark }));

beforeEach(() => {
  gpu.mockResolvedValue('a GPU');
  runBenchmark.mockResolvedValue(REPORT);
});

test('bench prints tables that say when the adapter is software, or the report as JSON', async () => {
  const { status, stdout } = await gistlens(['bench']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/not a GPU's times.*A step of 4 beams:\n.*linear_rows +\d+ /s);
  const json = await gistlens(['bench', '--json', '--quick', '--weights', 'q4']);
  expect(JSON.parse(json.stdout)).toEqual(REPORT);
  expect(runBenchmark).toHaveBeenLastCalledWith('a GPU', expect.objectContaining({ weights: 'q4', quick: true }));
});

test('a failed check still prints the report, and gives status 1', async () => {
  runBenchmark.mockResolvedValue({ ...REPORT, checks: [{ name: 'portable kernels', passed: false }], run: undefined });
  expect(await gistlens(['bench'])).toEqual({
    status: 1,
    stdout: expect.stringMatching(/was not run.*Wrong answers/s),
    stderr: expect.stringContaining('portable kernels'),
  });
});

test('without a GPU, bench says why', async () => {
  gpu.mockRejectedValue(new GistlensError('backend-unavailable', 'Dawn found no graphics adapter.'));
  expect(await gistlens(['bench'])).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining('no graphics') });
});
