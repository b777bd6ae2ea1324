// Whether a site has a model's pack, which decides how large its download is.

/** Nothing, if the site's answer does not tell. Some sites answer every address with a page. */
export async function hasPack(manifest: URL): Promise<boolean | undefined> {
  const response = await fetch(manifest, { method: 'HEAD', referrerPolicy: 'no-referrer' }).catch(() => undefined);
  if (response?.status === 404 || response?.headers.get('content-type')?.includes('html')) return false;
  return response?.status === 200 || undefined;
}
