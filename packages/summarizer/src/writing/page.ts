// The summary as it grows. What is added is final, since the reader may have seen it.
import { withAntecedents } from '../auto/antecedents.ts';
import { arrange } from '../auto/arrange.ts';
import type { Job, Line } from '../auto/compose.ts';
import type { Made } from '../auto/made.ts';
import { present } from '../auto/present.ts';
import type { Judged } from '../auto/rivals.ts';
import type { Sentence } from '../text/reading.ts';
import { isBound } from '../text/statements/statement.ts';
import { sum } from '../totals.ts';
import type { SummarySentence } from '../types.ts';
import { textOf } from './passages.ts';

/** A written sentence adds too little when the summary already has this part of its terms. */
const STALE = 0.8;

export class Page {
  readonly lines: Line[] = [];
  readonly sentences: SummarySentence[] = [];
  readonly judged: Judged = new Map();
  readonly encoded = new Set<Sentence>();
  omitted = 0;
  /** Tokens that are kept for quotations further on. */
  reserved = 0;
  readonly #job: Job;
  readonly #onChange: (made: Made) => void;
  readonly #tokens = new Map<string, number>();

  constructor(job: Job, onChange: (made: Made) => void) {
    this.#job = job;
    this.#onChange = onChange;
  }

  get made(): Made {
    const { lines, sentences, encoded, omitted } = this;
    return { lines, sentences: [...sentences], encoded, omitted, isUsed: sentences.some(({ isWritten }) => isWritten) };
  }

  get words(): number {
    return sum(this.lines, ({ words }) => words);
  }

  tokensOf(lines: readonly Line[] = this.lines): number {
    return sum(lines, ({ text }) => {
      const tokens = this.#tokens.get(text) ?? this.#job.budget.tokensOf(text);
      this.#tokens.set(text, tokens);
      return tokens;
    });
  }

  has(statement: Sentence): boolean {
    return this.lines.some(
      ({ home, checked }) =>
        home === statement || checked?.claim.passages.some(({ sentence }) => sentence === statement),
    );
  }

  /** Whether there was room for it, and it was no repeat. */
  write(line: Line): boolean {
    const said = line.terms.filter((term) => this.lines.some(({ terms }) => terms.includes(term)));
    return said.length < STALE * line.terms.length && this.add([line], true);
  }

  /** With the statement before it, if it needs that. */
  quote(line: Line): boolean {
    const last = this.lines.at(-1);
    const follows = last?.home.index === line.home.index - 1;
    const lines = (follows ? [line] : withAntecedents([line], this.#job)).filter(({ home }) => !this.has(home));
    const fluent = lines.map((each) => (isBound(each.home) ? each : { ...each, text: textOf([each.home]) }));
    return this.add(arrange(fluent, this.#job, () => true));
  }

  /** Quotations that room was kept for. A statement that is disputed must not be left without its rivals. */
  addReserved(lines: readonly Line[]): void {
    this.reserved = Math.max(0, this.reserved - this.tokensOf(lines));
    const unsaid = lines.filter(({ home }) => !this.has(home));
    if (!this.add(unsaid)) this.omitted += unsaid.length;
  }

  /** As they are. */
  add(lines: readonly Line[], isWritten = false): boolean {
    const { budget, reading } = this.#job;
    if (lines.length === 0 || this.tokensOf([...this.lines, ...lines]) + this.reserved > budget.maxTokens) return false;
    this.lines.push(...lines);
    this.sentences.push(
      ...present(lines, reading, this.judged).map((each) => (isWritten ? { ...each, isWritten } : each)),
    );
    this.#onChange(this.made);
    return true;
  }
}
