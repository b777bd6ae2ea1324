// What opens an entry of a list.

/** A dash before a figure may be its sign. */
export const BULLET = /^(?:[•◦▪▫■●○⚫⬥⬧◆◇♦❖❍‣⁃∙・➢➤➣➔▶►▸⮚] ?|[*·\ufffd→] |[–—-] (?![\p{Sc}\d–—-]))/u;
/** It stays in the text, for it says whether the entry holds. */
export const BOX = /^([☐☑☒✓✔✗✘]|_{1,5} \p{Lu})/u;
export const NUMBER =
  /^(\(?(\d{1,3}|[a-zA-Z]|[ivx]{2,5})\)|(\d{1,3}(\.\d{1,3})*|[a-z]|[ivx]{2,5})\.|(\d{1,3}(\.\d{1,3})+|[A-H]\.)(?= [\p{Lu}“"‘])|\[\d{1,3}\])(?= )/u;

export const opensItem = (text: string): boolean => BULLET.test(text) || BOX.test(text) || NUMBER.test(text);
