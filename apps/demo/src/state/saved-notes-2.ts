// A tab that closed under version 2 may have left its last changes as a note. Such a patch means the same today.
import { VERSION } from './saved-format.ts';
import { noteKeys, removeNotes } from './saved-store.ts';

export function renewNotes(): void {
  for (const key of noteKeys(2)) {
    try {
      // Only the version changes in its key, which also holds its place among the notes.
      const note = localStorage.getItem(key);
      if (note) localStorage.setItem(key.replace('-2-', `-${VERSION}-`), note);
      removeNotes([key]);
    } catch {
      // There is no room for both, so it waits for the next visit.
    }
  }
}
