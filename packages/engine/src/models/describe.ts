// Describes a model without waiting, at the cost of every family's code.
import { bart, pegasus } from './bart.ts';
import { bert, roberta, xlmRoberta } from './bert.ts';
import { completed, type ModelType, typeOf } from './families.ts';
import { llama, qwen2, qwen3 } from './llama.ts';
import type { AnyModel, Family, Model } from './model.ts';
import { t5 } from './t5.ts';

const FAMILIES: Record<ModelType, Family> = {
  bart,
  pegasus,
  t5,
  llama,
  qwen2,
  qwen3,
  bert,
  roberta,
  'xlm-roberta': xlmRoberta,
};

/** As `describeOnDemand`. */
export const describeModel = (config: unknown, apart: readonly string[] = []): AnyModel =>
  completed(FAMILIES[typeOf(config)](config, apart));

/** For a config that is known to be a writer's. */
export const describeWriter = (config: object): Model => describeModel(config) as Model;
