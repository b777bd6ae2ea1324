// A report as text: what the command prints and the page shows.
import type { BenchReport, Family, Speed, Stage } from './report.ts';

export interface Table {
  title: string;
  /** The first is the heading. */
  rows: string[][];
}

const figure = (value: number) =>
  value === 0 ? '' : Number(value.toPrecision(3)).toLocaleString('en', { maximumSignificantDigits: 3 });
const share = (value: number) => (value === 0 ? '' : `${(100 * value).toFixed(value < 0.1 ? 1 : 0)}%`);
const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;

const SPEED_HEADS = ['ms', 'GFLOP/s', 'Of peak arithmetic', 'GB/s', 'Of peak bandwidth'];
const speedCells = ({ ms, gflops, ofArithmetic, gbPerSecond, ofBandwidth }: Speed) => [
  figure(ms),
  figure(gflops),
  share(ofArithmetic),
  figure(gbPerSecond),
  share(ofBandwidth),
];

const TITLES: Record<Stage['name'], (rows: number) => string> = {
  encoder: (rows) => `The encoder, on ${rows} tokens`,
  step: (rows) => (rows === 1 ? 'A greedy step' : `A step of ${rows} beams`),
  prefill: (rows) => `A prefill of ${rows} tokens`,
  tokens: (rows) => (rows === 1 ? 'A step' : `A step with a draft of ${rows - 1} tokens`),
};
const SHAPES = { llama: 'SmolLM2-360M', bert: 'all-MiniLM' };

function stageTable(stage: Stage, family?: Family): Table {
  const shape = family ? `, as wide as ${SHAPES[family.name]}. Layers: ${family.layers}` : '';
  const rows = [{ ...stage, name: 'All, by the clock' }, ...stage.kernels];
  return {
    title: TITLES[stage.name](stage.rows) + shape,
    rows: [
      ['Kernel', 'Dispatches', ...SPEED_HEADS],
      ...rows.map((row) => [row.name, `${row.dispatches}`, ...speedCells(row)]),
    ],
  };
}

export function describeReport({ adapter, timer, model, peaks, checks, products, run, families = [] }: BenchReport): {
  lines: string[];
  tables: Table[];
} {
  const lines = [
    `Adapter: ${adapter.name}.${adapter.software ? " It is software: these are not a GPU's times." : ''}`,
    `Measured peaks: ${figure(peaks.gflops)} GFLOP/s and ${figure(peaks.gbPerSecond)} GB/s, timed by ${timer === 'clock' ? 'the clock' : 'timestamp queries'}.`,
    `Model: random ${model.weights} weights, as wide as BART-large. Layers a stack: ${model.layers}.`,
    ...(run
      ? [
          `Chosen: ${run.chosen.manyRows} for many rows, and lanes-${run.chosen.lanes} for few.`,
          `GPU memory: ${megabytes(run.weightBytes)} of weights, ${megabytes(run.peakBytes)} at the peak.`,
        ]
      : ['The model was not run, because the portable kernels give wrong answers here.']),
  ];
  const checkRows = checks.map(({ name, passed, error }) => [name, passed ? 'Agrees' : (error ?? 'Wrong answers')]);
  const productRows = products.map((product) => [product.name, `${product.rows}`, ...speedCells(product)]);
  return {
    lines,
    tables: [
      { title: 'Against the reference', rows: [['Kernels', 'Result'], ...checkRows] },
      { title: 'Matrix products, 1,024 wide', rows: [['Variant', 'Rows', ...SPEED_HEADS], ...productRows] },
      ...(run?.stages.map((stage) => stageTable(stage)) ?? []),
      ...families.flatMap((family) => family.stages.map((stage) => stageTable(stage, family))),
    ],
  };
}

function aligned({ title, rows }: Table): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]));
  return [`${title}:`, ...rows.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd())].join('\n');
}

export function reportText(report: BenchReport): string {
  const { lines, tables } = describeReport(report);
  return [lines.join('\n'), ...tables.map(aligned)].join('\n\n');
}
