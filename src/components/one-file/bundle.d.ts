/** Made by scripts/one-file.mjs. */
declare module '*?one-file' {
  const bundle: import('./page.ts').Bundle;
  export default bundle;
}

declare module '*?one-file=package' {
  const bundle: import('./page.ts').Bundle;
  export default bundle;
}
