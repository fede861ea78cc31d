import { platformFlags } from './x11';

export type CommandLine = readonly [program: string, ...args: string[]];

export interface Launch extends Pick<NodeJS.Process, 'argv' | 'env' | 'execPath'> {
  /** The checkout that Electron was given, unless the app is packaged. */
  readonly checkout?: string;
  /** The data folder, unless it is the usual one. */
  readonly data?: string;
}

const QUOTES_ITSELF_FROM = 42;

/** The command that starts this app. An AppImage or portable exe runs from a temporary copy, so use the original. */
export function loginCommand({ argv, env, execPath, checkout, data }: Launch): CommandLine {
  const program = env.APPIMAGE ?? env.PORTABLE_EXECUTABLE_FILE ?? execPath;
  return [program, ...(checkout ? [checkout] : []), ...platformFlags(argv), ...(data ? ['--data', data] : [])];
}

/** A backslash at the end, as in `D:\`, would escape the closing quote. No path on Windows holds a quote. */
function quoted(word: string): string {
  return `"${word.replace(/\\+$/, '$&$&')}"`;
}

/** For `setLoginItemSettings` on Windows. An older Electron only joins the words with spaces. */
export function loginItem([path, ...args]: CommandLine, electronVersion: string): { path: string; args: string[] } {
  if (Number.parseInt(electronVersion) >= QUOTES_ITSELF_FROM) return { path, args };
  return { path: quoted(path), args: args.map(quoted) };
}
