export function download(name: string, type: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the address a while after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
