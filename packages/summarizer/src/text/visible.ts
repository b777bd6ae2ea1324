// Whether a string has anything to read.

export const hasText = (text: string): boolean => /[^\s\p{C}]/u.test(text);
