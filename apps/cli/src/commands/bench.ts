// gistlens bench
import { GistlensError } from '@gistlens/base/errors';
import { nodePlatform } from '@gistlens/summarizer/session/node-platform';
import type { Command } from 'commander';
import type { Weights } from 'gistlens/node';
import { weightsFlag } from '../flags.ts';
import { inertJson, type Terminal } from '../terminal.ts';

export function addBench(program: Command, terminal: Terminal): void {
  // Dawn's devices live only as long as this does.
  const platform = nodePlatform();
  program
    .command('bench')
    .summary("check and time the kernels on this machine's GPU")
    .description(
      "Checks every kernel against the reference, measures the GPU's arithmetic and bandwidth, and times random weights in the shapes of BART-large, SmolLM2-360M and all-MiniLM against those. Nothing is downloaded or sent.",
    )
    .addOption(weightsFlag("the weights' format: q8 unless given"))
    .option('--quick', 'one layer a stack and a small vocabulary, for a slow or small device')
    .option('--json', 'print the report as JSON')
    .action(async ({ weights, quick, json }: { weights?: Weights; quick?: boolean; json?: boolean }) => {
      const { reportText, runBenchmark } = await import('@gistlens/engine/bench');
      const onPart = (doing: string) => terminal.interactive && terminal.note(`${doing}...`);
      const report = await runBenchmark(await platform.gpu(), { weights, quick, onPart });
      terminal.print(json ? inertJson(report) : reportText(report));
      const failed = report.checks.filter(({ passed }) => !passed).map(({ name }) => name);
      if (failed.length > 0)
        throw new GistlensError('backend-failed', `These failed their check: ${failed.join('; ')}.`);
    });
}
