// Tells the fonts whose codes stand for symbols. Their tables, in symbols.ts, are large, and few pages need them.

export type SymbolFont = 'Symbol' | 'Wingdings' | 'Wingdings 2' | 'Wingdings 3' | 'Webdings' | 'ZapfDingbats';

/** By any of its names, such as "ABCDEF+SymbolMT" or "Wingdings2-Regular". "Segoe UI Symbol" is an ordinary font. */
export function symbolFont(name = ''): SymbolFont | undefined {
  const bare = name.replace(/^[A-Z]{6}\+|[^a-zA-Z\d]/g, '').toLowerCase();
  const wingdings = /^wingdings([23])?/.exec(bare);
  if (wingdings) return wingdings[1] ? (`Wingdings ${wingdings[1]}` as SymbolFont) : 'Wingdings';
  if (/^(symbol|standardsym(bols)?)(mt|ps|l|std)?(regular|medium|bold|italic|identityh)*$/.test(bare)) return 'Symbol';
  if (/^((itc)?zapfdingbats|dingbats$|monotypesorts)/.test(bare)) return 'ZapfDingbats';
  return bare.startsWith('webdings') ? 'Webdings' : undefined;
}
