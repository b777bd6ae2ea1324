// Matches a note, such as "* Not in July.", with the statements before it that carry its mark.
import type { Statement } from './statement.ts';

const MARK = String.raw`\*{1,3}|[†‡]|[¹²³⁴-⁹][⁰¹²³⁴-⁹]?`;
const CARRIED = new RegExp(String.raw`(?<=[^\s*])(?:${MARK})(?=[\s.,;:)]|$)`, 'g');
const OPENS = new RegExp(String.raw`^\s*(${MARK})(?!\*)`);
/** The asterisks of *emphasis* come in pairs. */
const EMPHASIS = /(?:^|\s)\*+\S/;

export function followNotes() {
  const carriers = new Map<string, Statement[]>();
  return {
    add(statements: readonly Statement[]): void {
      for (const statement of statements) {
        for (const mark of new Set(statement.own.match(CARRIED))) {
          if (mark.startsWith('*') && EMPHASIS.test(statement.own)) continue;
          const known = carriers.get(mark) ?? [];
          known.push(statement);
          carriers.set(mark, known);
        }
      }
    },

    /** The statements that a paragraph which opens so is a note to. A mark may be used again after its note. */
    take(opening: string): Statement[] {
      const mark = OPENS.exec(opening)?.[1] ?? '';
      const noted = carriers.get(mark) ?? [];
      carriers.delete(mark);
      return noted;
    },
  };
}
