// Part of every watched build: brings that build's code in the page up to date.

// Other builds hold on to what these export, and no update reaches across builds.
const PROVIDED_ENTRY = /shared\/src\/(forms\/)?index\.ts$/;

let latestHashes: string[] = [];
let isApplying = false;

async function catchUp(): Promise<void> {
  while (!latestHashes.includes(__webpack_hash__)) {
    const replaced = await import.meta.webpackHot?.check(true);
    if (!replaced || replaced.some((id) => PROVIDED_ENTRY.test(String(id))))
      throw new Error('This change cannot be applied to a running page.');
  }
}

addEventListener('foyer-built', (event) => {
  latestHashes = (event as CustomEvent<string[]>).detail;
  if (isApplying) return;
  isApplying = true;
  catchUp().then(
    () => (isApplying = false),
    () => location.reload(),
  );
});
