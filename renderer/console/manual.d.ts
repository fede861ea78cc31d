/** Made by `scripts/pages/manual.ts`. */
declare module 'virtual:manual' {
  /** HTML, by file name. */
  export const pages: Readonly<Record<string, string>>;
  export const version: string;
}
