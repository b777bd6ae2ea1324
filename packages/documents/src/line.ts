// Gathers one paragraph's text from runs that are raised, lowered, struck out or hidden, for HTML and for Word.
import { tidy } from './passages.ts';
import { lowered, raised } from './shifted.ts';

/** `shift` has a ^ for each time that the text is raised, and a _ for each time that it is lowered. */
interface Run {
  text: string;
  shift: string;
}

const ALPHANUMERIC = /[\p{L}\d]/u;
/** A bullet, box, number or speaker, which tells that the line break before it is more than a wrap. */
const LINE_OPENER = /^([•·*–☐☑☒✓✗>-]|\(?(\d{1,2}(\.\d+)*|[a-z]|[ivx]+)[.)]|\p{L}[^:.!?]{0,40}:) /u;

/** Neighbours of one shift go together, since a file may cut the "-3" of 10⁻³ into two runs. */
function joined(runs: readonly Run[]): string {
  let text = '';
  let before = '';
  for (let start = 0, end = 0; start < runs.length; start = end) {
    const sign = runs[start].shift[0];
    while (end < runs.length && runs[end].shift[0] === sign) end++;
    const group = runs.slice(start, end).map((run) => ({ text: run.text, shift: run.shift.slice(1) }));
    const inner = sign ? joined(group) : group.map((run) => run.text).join('');
    before = sign === '^' ? raised(inner, before) : sign ? lowered(inner) : inner;
    text += before;
  }
  return text;
}

export function createLine() {
  let runs: Run[] = [];
  /** What was left out since the last run. */
  let omitted = '';
  let hasOmission = false;
  let isAfterFormula = false;

  /** Text in which only a true line break is a newline. */
  function add(text: string, shift = ''): void {
    if (!text) return;
    const last = runs.at(-1);
    if (last && (omitted || isAfterFormula)) {
      const wouldFuse = /[\p{L}\d.,;:!?]/u.test(last.text.slice(-1)) && ALPHANUMERIC.test(text[0]);
      // Letters struck from within a word or figure leave one word or figure.
      if (wouldFuse && (isAfterFormula || /[\s/–—]|.-./.test(omitted))) runs.push({ text: ' ', shift: '' });
      else if (omitted && /^[.,;:!?)](\s|$)/.test(text)) last.text = last.text.trimEnd();
    }
    omitted = '';
    isAfterFormula = false;
    runs.push({ text, shift });
  }

  return {
    add,
    /** Struck or hidden text. */
    omit(text: string): void {
      omitted += text;
      hasOmission ||= /\S/.test(text);
    },
    /** Keeps a formula from fusing with the figures beside it. */
    addFormula(text: string): void {
      isAfterFormula = true;
      add(text);
      isAfterFormula = true;
    },
    /** A field that nobody has filled in. */
    addBlank(): void {
      hasOmission = true;
      add(' ___ ');
    },
    endsInWord: (): boolean => /\S/.test(runs.at(-1)?.text.slice(-1) ?? ''),
    /** The text so far, which is then forgotten. */
    take(): string {
      const text = joined(runs);
      const isRemnant = hasOmission && /^[\s_.,;:!?()"“”–-]*$/.test(text);
      runs = [];
      omitted = '';
      hasOmission = isAfterFormula = false;
      return isRemnant ? '' : text;
    },
  };
}

export type Line = ReturnType<typeof createLine>;

/** A blank line parts paragraphs. Other line breaks stay only where they lay out a list or a dialogue. */
export const paragraphsOf = (text: string): string[] =>
  text
    .split(/\n[^\S\n]*\n/)
    .map((paragraph) => paragraph.split('\n').map(tidy).filter(Boolean))
    .map((lines) =>
      lines.map((line, index) => (index === 0 ? '' : LINE_OPENER.test(line) ? '\n' : ' ') + line).join(''),
    )
    .filter(Boolean);

/** Contracts set whole clauses in a heading's style, and those must not be passed over as headings. */
export const readsAsProse = (text: string): boolean =>
  text.length > 200 || /[;,]( and| or)?$/.test(text) || (/[.:]$/.test(text) && text.split(' ').length > 5);
