// gistlens pack MODEL --out DIR
import { nodeHost, packModel } from '@gistlens/models/node';
import type { Command } from 'commander';
import type { Weights } from 'gistlens/node';
import { weightsFlag } from '../flags.ts';
import { formatBytes, oneLine, type Terminal } from '../terminal.ts';

export function addPack(program: Command, terminal: Terminal): void {
  program
    .command('pack')
    .summary('write a model as a folder that any static host can serve')
    .description(
      'Writes a model as a pack: its weights, quantized, in shards of 16 MiB, with a manifest of their hashes.',
    )
    .argument('<model>', 'a name, hub id, URL, folder or GGUF file')
    .requiredOption('--out <folder>', 'a new or empty folder, or an earlier pack to replace')
    .addOption(weightsFlag())
    .action(async (model: string, { out, weights }: { out: string; weights?: Weights }) => {
      const pack = await packModel(model, out, nodeHost(), { weights, onProgress: terminal.progress });
      terminal.print(oneLine(`Packed ${pack.name} in ${pack.weights} (${formatBytes(pack.bytes)}) into ${out}`));
    });
}
