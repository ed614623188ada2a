/** It is made by the build, in ../old-safari.ts. */
declare module "virtual:polyfills";

/** The package's own types describe a CommonJS module, and the bundler takes this file. */
declare module "dialog-polyfill/dist/dialog-polyfill.esm.js" {
  const polyfill: { registerDialog(dialog: HTMLDialogElement): void };
  export default polyfill;
}
