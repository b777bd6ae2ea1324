// Reads one document into statements. No later stage sees a span without what governs it, so none can lose that.
import type { SourceDocument, Span } from '../../types.ts';
import { clean } from '../clean.ts';
import type { Piece } from '../layout/found.ts';
import { layoutOf, type Paragraph } from '../layout/paragraphs.ts';
import { usageOf } from '../sentences.ts';
import { headingsOver } from './headings.ts';
import { leadsOf, type Previous } from './lead-ins.ts';
import { followLists } from './lists.ts';
import { followNotes } from './notes.ts';
import { proseOf } from './prose.ts';
import { correctionIn, repliesTo } from './replies.ts';
import { announces, GAP, type Governor, isFinished, ours, type Statement, statementOf } from './statement.ts';
import { readTable } from './tables.ts';

const QUOTED = ours('[Quoted]');
/** Replies are added to a statement until it has this many characters after it. */
const LONGEST_TAIL = 1500;
const SHORT_REPLY = 30;
/** Numbers are quoted with their clauses where the text refers to clauses by number. */
const CROSS_REFERENCE = /\b(?:clause|section|paragraph|article|rule|condition|item)s? \(?\d/i;

/** The reply goes wherever one of `statements` does, and does not stand by itself. */
function attach(statements: readonly Statement[], reply: Statement): void {
  const open = statements.filter(({ tail, kind }) => kind !== 'label' && tail.length < LONGEST_TAIL);
  for (const statement of open) {
    const gap = statement === statements.at(-1) || !isFinished(statement.own) ? '' : `${GAP} `;
    const lead = reply.lead === statement.lead ? '' : reply.lead || (statement.isSetAside ? '[Reply] ' : '');
    statement.tail += ` ${gap}${lead}${reply.own}`;
    statement.governors = [...statement.governors, { start: reply.start, end: reply.end }, ...reply.governors];
  }
  // A correction may be of something further back, too.
  if (open.length > 0 && !(correctionIn(reply.own) && reply.own.length > SHORT_REPLY)) reply.kind = 'label';
}

/** Yields each paragraph's statements. A later paragraph may still add to them, so they are whole only at the end. */
export function* statementsOf(document: SourceDocument): Generator<Statement[]> {
  const { text, paragraphs } = layoutOf(document);
  const textOf = (span: Span) => clean(text, span).text;
  const usage = usageOf(text);
  const showsNumbers = paragraphs.some(({ mark }) => mark) && CROSS_REFERENCE.test(text);
  const headings = headingsOver(paragraphs, textOf);
  const notes = followNotes();
  const voices = new Map<Piece, { context: Governor[]; statements: Statement[] }>();

  /** Who speaks or is quoted in a turn or a quotation. It is settled at the first paragraph. */
  function voiceOf(part: Piece, previous?: Previous) {
    let voice = voices.get(part);
    if (voice) return voice;
    const name = part.label && clean(document.text, part.label).text;
    const last = previous?.statements.at(-1)?.own ?? '';
    const named = part.label && name ? [{ ...part.label, text: announces(name) ? name : `${name}:` }] : undefined;
    const context = named ?? (announces(last) || /,$/.test(last) ? leadsOf(previous, false) : []);
    voice = { context: part.kind === 'quote' ? [QUOTED, ...context] : context, statements: [] };
    voices.set(part, voice);
    return voice;
  }

  /** `depth` is that of the cell which `some` fill, in their `within`. */
  function* walk(some: readonly Paragraph[], depth: number, outer: readonly Governor[]): Generator<Statement[]> {
    const lists = followLists(text);
    let previous: Previous | undefined;
    /** What a paragraph that opens with a reply would reply to. */
    let said: Statement[] = [];
    for (let index = 0; index < some.length; index++) {
      const paragraph = some[index];
      const { within, mark } = paragraph;
      const spoken = within.filter(({ kind }) => kind === 'quote' || kind === 'turn');
      const [quote, turn] = ['quote', 'turn'].map((kind) => spoken.findLast((part) => part.kind === kind));
      const voice = spoken.flatMap((part) => (part === quote || part === turn ? voiceOf(part, previous).context : []));
      const context = [...(depth < 0 ? [...(headings.get(paragraph) ?? []), ...voice] : []), ...outer];

      const at = within.findIndex(({ kind }, level) => kind === 'table' && level > depth);
      if (at >= 0) {
        const from = index;
        while (some[index + 1]?.within[at] === within[at]) index++;
        const last = previous?.statements.at(-1);
        const leads = leadsOf(previous, !last || isFinished(last.own));
        for (const row of readTable(some.slice(from, index + 1), at, context, leads, textOf)) {
          if (row.statement) yield [row.statement];
          for (const cell of row.prose) yield* walk(cell.paragraphs, at + 1, cell.context);
        }
        [previous, said] = [undefined, []];
        continue;
      }

      const isNumbered = showsNumbers && mark && /^\d/.test(text.slice(mark.start, mark.end));
      const cleaned = clean(text, isNumbered ? { start: mark.start, end: paragraph.end } : paragraph);
      if (!cleaned.text) continue;
      const noted = notes.take(text.slice(mark?.start ?? paragraph.start, paragraph.start + 4));
      if (noted.length > 0) {
        const note = statementOf({ start: cleaned.offsets[0], end: paragraph.end }, cleaned.text, 'prose', []);
        attach(noted, note);
        yield [note];
        continue;
      }
      const { opensItem, ended, add, ...listed } = lists.enter(paragraph, cleaned.text, previous);
      const setting = { ...listed, context, usage, isItem: !!mark, mayHaveDateline: index < 4 };
      const statements = proseOf(cleaned, paragraph.kind, setting);
      for (const statement of statements) {
        if (quote) statement.isSetAside = true;
        if (turn) statement.speaker = voiceOf(turn).context[0]?.text.slice(0, -1);
      }
      add(statements);
      notes.add(statements);

      const [first] = statements;
      const last = previous?.statements.at(-1);
      const left = previous?.paragraph.within.find((part) => part.kind === 'quote' && !within.includes(part));
      let replied: Statement[] = [];
      if (last && first.kind === 'prose' && !opensItem && !first.isPiece) {
        const isLower = /^\p{Ll}/u.test(first.own);
        const goesOn =
          isLower && !turn && !isFinished(last.own) && /^\p{Lu}/u.test(said[0]?.own ?? '') && last.kind !== 'heading';
        const isReply = last.kind !== 'heading' && repliesTo(last.own, first.own);
        if (left && (isReply || /^[—–]/.test(first.own))) replied = voiceOf(left).statements;
        else if (ended.length > 0 && (isLower || isReply)) replied = ended;
        else if (goesOn || isReply) replied = said;
        attach(replied, first);
      }
      said = first.kind === 'label' && statements.length === 1 && replied.length > 0 ? replied : statements.slice(-1);
      for (const part of spoken)
        if (part.kind === 'quote') for (const one of statements) voiceOf(part).statements.push(one);
      previous = { paragraph, statements, leads: listed.leads };
      yield statements;
    }
    lists.finish();
  }

  yield* walk(paragraphs, -1, []);
}
