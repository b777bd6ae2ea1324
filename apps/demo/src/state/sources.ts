// What the visitor can do to the sources and to drafts of them, and which one this tab is reading.

import { type Citation, type Messages, withoutTwins } from '@gistlens/element/parts';
import type { ReadDocument } from 'gistlens/documents';
import type { History } from './history.ts';
import type { HeldOriginals } from './originals.ts';
import { type Draft, newId, type SourceEntry, type Work, withFields } from './work.ts';

export class Sources {
  /** The id of the source in the reader. */
  open?: number;
  citation?: Citation & { id: number };
  /** While the keyboard is in a source's name. `typed` may be blank, which a name never is. */
  renaming?: { id: number; from: string; typed?: string };
  readonly originals: HeldOriginals = new Map();
  readonly #history: History;
  readonly #messages: Messages;
  readonly #render: () => void;

  constructor(history: History, messages: Messages, render: () => void) {
    this.#history = history;
    this.#messages = messages;
    this.#render = render;
  }

  get all(): SourceEntry[] {
    return this.#history.work.sources;
  }

  get included(): SourceEntry[] {
    return this.all.filter(({ included }) => included);
  }

  get draft(): Draft | undefined {
    return this.#history.work.drafts[0];
  }

  byId(id: number): SourceEntry {
    return this.all.find((source) => source.id === id) as SourceEntry;
  }

  /** In the order of `ids`, less any that have been removed. */
  among(ids: readonly number[]): SourceEntry[] {
    const all = new Map(this.all.map((source) => [source.id, source]));
    return ids.flatMap((id) => all.get(id) ?? []);
  }

  /** `along` is changed in the same step. */
  add(documents: readonly ReadDocument[], along?: Partial<Work>): void {
    const present = this.all.map(({ name, content }) => ({ name, text: content.text }));
    const named = documents.map((document) => ({ ...document, name: document.name?.trim() }));
    const added = withoutTwins(present, named, this.#messages).map((document) => this.#entryOf(document));
    const what = added.length === 1 ? added[0].name : `${added.length} sources`;
    this.#history.change({ ...along, sources: [...this.all, ...added] }, added.length ? `Added ${what}` : undefined);
  }

  /** For a fuller reading of the same file. A source's text never changes, so another source takes its place. */
  replace(id: number, document: ReadDocument): void {
    const { name, included } = this.byId(id);
    const present = this.all
      .filter((source) => source.id !== id)
      .map(({ name, content }) => ({ name, text: content.text }));
    const next = withoutTwins(present, [{ ...document, name }], this.#messages).map((own) => ({
      ...this.#entryOf(own),
      included,
    }));
    const [open, citation] = [this.open, this.citation];
    this.#history.change(
      { sources: this.all.flatMap((source) => (source.id === id ? next : source)) },
      `Recognised the text of ${name}`,
    );
    // The visitor did nothing just now, and may be reading another source.
    if (open !== id) Object.assign(this, { open, citation });
  }

  include(id: number, included: boolean): void {
    const label = `${included ? 'Included' : 'Left out'} ${this.byId(id).name}`;
    this.#history.change({ sources: withFields(this.all, id, { included }) }, label);
  }

  remove(id: number): void {
    this.#history.change({ sources: this.all.filter((source) => source.id !== id) }, `Removed ${this.byId(id).name}`);
  }

  startRenaming(id: number): void {
    this.renaming = { id, from: this.byId(id).name };
  }

  /** Each key is a change, so what has been typed is never newer than what is being saved. */
  rename(id: number, typed: string): void {
    if (this.renaming?.id !== id) this.startRenaming(id);
    const renaming = Object.assign(this.renaming as { from: string }, { typed });
    const name = typed.trim() || renaming.from;
    if (name === renaming.from) this.#history.cancel(renaming);
    const label = `Renamed a source to ${name}`;
    this.#history.change({ sources: withFields(this.all, id, { name }) }, label, renaming);
  }

  stopRenaming({ cancel = false } = {}): void {
    if (cancel && this.renaming?.typed !== undefined) this.rename(this.renaming.id, '');
    this.renaming = undefined;
    this.#render();
  }

  write(fields: Partial<Draft>): void {
    const draft = { id: newId(), name: '', text: '', ...this.draft, ...fields };
    const others = this.#history.work.drafts.slice(1);
    this.#history.change({ drafts: draft.name || draft.text ? [draft, ...others] : others });
  }

  discardDraft(): void {
    this.#history.change({ drafts: this.#history.work.drafts.slice(1) }, 'Discarded the draft');
  }

  /** Says whether the draft had any text to make a source of. */
  addDraft(text = this.draft?.text): boolean {
    if (!text?.trim()) return false;
    this.add([{ name: this.draft?.name, text }], { drafts: this.#history.work.drafts.slice(1) });
    return true;
  }

  show(id: number): void {
    this.open = id;
    this.citation = undefined;
    this.#render();
  }

  /** `documents` are the ids of the cited summary's sources. */
  cite(documents: readonly number[], citation: Citation): void {
    this.open = documents[citation.passages[0].document];
    this.citation = { ...citation, id: this.open };
    this.#render();
  }

  /** Opens what this tab has just added or brought back, unless a name is being typed; else keeps a source open. */
  follow(before: readonly SourceEntry[], isOwn: boolean): void {
    const { all } = this;
    const known = new Set(before.map(({ id }) => id));
    const added = all.find(({ id }) => !known.has(id));
    const renamed = all.find(({ id }) => id === this.renaming?.id);
    if (!renamed) this.renaming = undefined;
    else if (!isOwn && !before.includes(renamed)) this.startRenaming(renamed.id);
    if (added && isOwn && !this.renaming) this.open = added.id;
    if (!all.some(({ id }) => id === this.open)) {
      const place = before.findIndex(({ id }) => id === this.open);
      this.open = (all[Math.max(0, place)] ?? all.at(-1))?.id;
    }
    if (this.citation?.id !== this.open) this.citation = undefined;
  }

  #entryOf({ name, original, ...content }: ReadDocument): SourceEntry {
    const id = newId();
    if (original) this.originals.set(id, original);
    return { id, name: name || this.#freeName(), included: true, content };
  }

  #freeName(): string {
    const names = new Set(this.all.map(({ name }) => name));
    let number = this.all.length + 1;
    while (names.has(`Text ${number}`)) number++;
    return `Text ${number}`;
  }
}
