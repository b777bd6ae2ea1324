// Keeps the tables in docs/ equal to the stored scores. A table stands between `<!-- report NAME -->` and `<!-- end -->`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A table that `report` does not give is left as it is. */
export function updateDocs(folder: string, report: (name: string) => string | undefined): void {
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.md'))) {
    const before = readFileSync(join(folder, name), 'utf8');
    const after = before.replace(/(<!-- report (\S+) -->)[\s\S]*?(<!-- end -->)/g, (whole, start, table, end) => {
      const text = report(table);
      return text === undefined ? whole : `${start}\n${text}\n${end}`;
    });
    if (after !== before) writeFileSync(join(folder, name), after);
  }
}
