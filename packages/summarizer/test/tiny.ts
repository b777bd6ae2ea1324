// The tiny BART and the flood reports, for tests of the summarizer's machinery. What it writes is nonsense.
import { goldenFile } from '../../engine/test/fixtures.ts';

const FILES = ['config.json', 'generation_config.json', 'model.safetensors', 'tokenizer.json'];

export const TINY_BART = await Promise.all(FILES.map((name) => goldenFile(`tiny-bart/${name}`)));
/** Tests of the writer's machinery need no download. */
export const ALONE = { finder: 'none', checker: 'none' };
export const REPORTS = await Promise.all(
  [1, 2, 3].map(async (n) => (await (await goldenFile(`texts/flood-${n}.txt`)).text()).trim()),
);
/** Each fits the tiny model's window. */
export const NOTES = REPORTS.map((text) => text.slice(0, text.indexOf('.') + 1));

export const QUICK = { steering: 'relattn', combine: 'mean', focus: 'river', beams: 2, minTokens: 6, maxTokens: 8 };
export const coded = (code: string) => ({ name: 'GistlensError', code });
