// Tells the files in a folder or a zip that are not meant to be read.

/** What systems and word processors leave behind for their own use. It holds nothing that a person wrote. */
export const isLitter = (name: string): boolean =>
  /^(\._.*|~\$.*|\.~lock\..*|\.DS_Store|__MACOSX|thumbs\.db|desktop\.ini)$/i.test(name);

/** Such as `.env` or `.git`, whose owner does not see them and so does not mean them. */
export const isHidden = (name: string): boolean => /^\.[^.]/.test(name);
