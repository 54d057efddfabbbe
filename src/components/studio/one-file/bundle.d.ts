/** Made by scripts/one-file.mjs. */
declare module '*?one-file' {
  const bundle: { readonly script: string; readonly style: string; readonly policy: string };
  export default bundle;
}
