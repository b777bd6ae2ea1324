// The models that load by name.
import type { WeightFormat } from '@gistlens/engine';
import { GGUF_FILE } from './public-name.ts';

export interface NamedModel {
  name: string;
  label: string;
  repository: string;
  /** The commit, whose files' hashes are in listings.ts. Without one, the hub's newest commit is checked against the hub's own hashes. */
  revision?: string;
  /** What there is to download: the checkpoint from the hub, or a pack in each format. Known for pinned models. */
  downloadBytes?: Record<'hub' | WeightFormat, number>;
  /** Whether gistlens has been run on these very weights, and not only on a tiny checkpoint of the same kind. */
  runWithRealWeights: boolean;
  /** Whether it is a decoder-only model, which is told what to write. */
  followsInstructions?: boolean;
}

export const MODELS: readonly NamedModel[] = [
  {
    name: 'bart-large-cnn',
    label: 'BART-large-CNN',
    repository: 'facebook/bart-large-cnn',
    revision: '37f520fa929c961707657b28798b30c003dd100b',
    downloadBytes: { hub: 1626579931, f32: 1626720595, f16: 819136851, q8: 440581971, q4: 263923027 },
    runWithRealWeights: true,
  },
  {
    name: 't5-small',
    label: 'T5-small',
    repository: 'google-t5/t5-small',
    revision: 'df1b051c49625cf57a3d0d8d3863ed4d13564fe4',
    downloadBytes: { hub: 243433762, f32: 243417202, f16: 122437746, q8: 65728626, q4: 39264370 },
    runWithRealWeights: true,
  },
  {
    name: 'flan-t5-small',
    label: 'Flan-T5-small',
    repository: 'google/flan-t5-small',
    revision: '0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab',
    downloadBytes: { hub: 310292660, f32: 310270220, f16: 156391692, q8: 84261132, q4: 50600204 },
    runWithRealWeights: true,
  },
  {
    name: 'flan-t5-base',
    label: 'Flan-T5-base',
    repository: 'google/flan-t5-base',
    revision: '7bcac572ce56db69c1ea7c8af255c5d7c9672fc2',
    downloadBytes: { hub: 992770676, f32: 992737039, f16: 497678095, q8: 265619215, q4: 157325071 },
    runWithRealWeights: true,
  },
  {
    name: 'distilbart-cnn-6-6',
    label: 'distilBART-CNN 6-6',
    repository: 'sshleifer/distilbart-cnn-6-6',
    runWithRealWeights: false,
  },
  {
    name: 'distilbart-cnn-12-6',
    label: 'distilBART-CNN 12-6',
    repository: 'sshleifer/distilbart-cnn-12-6',
    runWithRealWeights: false,
  },
  { name: 'pegasus-large', label: 'PEGASUS-large', repository: 'google/pegasus-large', runWithRealWeights: false },
  { name: 'ctrlsum-cnndm', label: 'CTRLsum', repository: 'hyunwoongko/ctrlsum-cnndm', runWithRealWeights: false },
  {
    name: 'smollm2-135m',
    label: 'SmolLM2-135M',
    repository: 'HuggingFaceTB/SmolLM2-135M-Instruct',
    revision: '12fd25f77366fa6b3b4b768ec3050bf629380bac',
    downloadBytes: { hub: 271169865, f32: 540166009, f16: 271206265, q8: 145131385, q4: 86296441 },
    runWithRealWeights: true,
    followsInstructions: true,
  },
  {
    name: 'smollm2-360m',
    label: 'SmolLM2-360M',
    repository: 'HuggingFaceTB/SmolLM2-360M-Instruct',
    revision: 'a10cc1512eabd3dde888204e902eca88bddb4951',
    downloadBytes: { hub: 725784210, f32: 1449390442, f16: 725873002, q8: 386724202, q4: 228454762 },
    runWithRealWeights: true,
    followsInstructions: true,
  },
  {
    name: 'smollm2-1.7b',
    label: 'SmolLM2-1.7B',
    repository: 'HuggingFaceTB/SmolLM2-1.7B-Instruct',
    revision: '31b70e2e869a7173562077fd711b654946d38674',
    downloadBytes: { hub: 3424887312, f32: 6847611560, f16: 3425059496, q8: 1820738216, q4: 1072054952 },
    runWithRealWeights: true,
    followsInstructions: true,
  },
  {
    name: 'qwen3-0.6b',
    label: 'Qwen3-0.6B',
    repository: 'Qwen/Qwen3-0.6B',
    runWithRealWeights: false,
    followsInstructions: true,
  },
  {
    name: 'qwen3-1.7b',
    label: 'Qwen3-1.7B',
    repository: 'Qwen/Qwen3-1.7B',
    runWithRealWeights: false,
    followsInstructions: true,
  },
];

export const DEFAULT_WRITER = 'smollm2-1.7b';
/** The default of the element and the polyfill, whose sites have its pack in place and whose visitors pay for a download. */
export const SITE_WRITER = 'bart-large-cnn';
export const DEFAULT_FINDER = 'all-minilm';
export const MULTILINGUAL_FINDER = 'multilingual-minilm';
export const DEFAULT_CHECKER = 'nli-minilm';
export const DEFAULT_ANSWERER = 'tinyroberta-squad2';

export const ENCODERS: readonly (NamedModel & { role: 'finder' | 'checker' | 'answerer' })[] = [
  {
    name: DEFAULT_FINDER,
    label: 'MiniLM',
    role: 'finder',
    repository: 'sentence-transformers/all-MiniLM-L6-v2',
    revision: '1110a243fdf4706b3f48f1d95db1a4f5529b4d41',
    downloadBytes: { hub: 91335827, f32: 90728955, f16: 46054395, q8: 25113195, q4: 15340635 },
    runWithRealWeights: true,
  },
  {
    name: MULTILINGUAL_FINDER,
    label: 'Multilingual MiniLM',
    role: 'finder',
    repository: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
    revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
    downloadBytes: { hub: 479724235, f32: 479106315, f16: 244610571, q8: 134690691, q4: 83394747 },
    runWithRealWeights: true,
  },
  {
    name: DEFAULT_CHECKER,
    label: 'MiniLM for entailment',
    role: 'checker',
    repository: 'cross-encoder/nli-MiniLM2-L6-H768',
    revision: 'b95119ce93d3e065de6214e38cd4a97b0f2f2c6d',
    downloadBytes: { hub: 329856483, f32: 329839751, f16: 167698055, q8: 91694135, q4: 56225639 },
    runWithRealWeights: true,
  },
  {
    name: DEFAULT_ANSWERER,
    label: 'TinyRoBERTa for short answers',
    role: 'answerer',
    repository: 'deepset/tinyroberta-squad2',
    revision: '12b287c9df677e28b07f0a023850dba68c997dbf',
    downloadBytes: { hub: 327490620, f32: 327474100, f16: 165332404, q8: 89328484, q4: 53859988 },
    runWithRealWeights: true,
  },
];

export const NAMED: readonly NamedModel[] = [...MODELS, ...ENCODERS];

/** By its name or its id on the hub. */
export const namedModel = (model: string): NamedModel | undefined =>
  NAMED.find(({ name, repository }) => name === model || repository === model);

/** Whether its name alone shows it to be an instruction model. A folder or an address may hold one too. */
export const isInstructionModel = (model: string): boolean =>
  namedModel(model)?.followsInstructions ?? GGUF_FILE.test(model);
