// Reads elements of the host page as documents, by the same rules as a saved page.
import { readElement } from '@gistlens/documents/page';
import { GistlensError, type SourceDocument } from 'gistlens';

/** Plain text keeps its own layout, which the summarizer reads. */
async function read(element: Element): Promise<SourceDocument> {
  if (element instanceof HTMLTextAreaElement || element instanceof HTMLInputElement) return { text: element.value };
  const isPlain =
    element.childElementCount === 0 && !element.shadowRoot && getComputedStyle(element).whiteSpace.startsWith('pre');
  if (isPlain) return { text: element.textContent ?? '' };
  const document = await readElement(element);
  return element.localName === 'pre' ? { ...document, blocks: [] } : document;
}

function select(root: ParentNode, selector: string): Element[] {
  try {
    return [...root.querySelectorAll(selector)];
  } catch (cause) {
    throw new GistlensError('option-invalid', `for="${selector}" is not a CSS selector.`, { cause });
  }
}

/** One document for each match, named by its label or its first heading. A match inside another is read once. */
export async function readPage(root: ParentNode, selector: string): Promise<SourceDocument[]> {
  const matches = select(root, selector).filter((element) => !element.parentElement?.closest(selector));
  if (!matches.length) throw new GistlensError('input-empty', `Nothing on this page matches for="${selector}".`);
  return (await Promise.all(matches.map(read))).map((document, index) => {
    const heading = document.blocks?.find(({ kind }) => kind === 'heading');
    const name =
      matches[index].getAttribute('aria-label') ?? (heading && document.text.slice(heading.start, heading.end));
    return { ...document, name };
  });
}
