import { z } from 'zod';
import type { Role } from './roles';

/** The input or the output of a call that has none. */
export type Nothing = Record<string, never>;

/** What a page fetches, and is told to fetch again. `records` is the roster, tonight, the history and the league. */
export type Topic = 'records' | 'tournament' | 'sharing';

/** A field called `code` would make a value pass for a failure. */
type NoFailure = object & { readonly code?: never };

/** The least role that may make a call. One that the network may make must say what of its output goes there. */
type Access<Output> =
  | { readonly role: 'operator' | 'guest'; readonly network?: undefined }
  | { readonly role: 'scorer' | 'watcher'; readonly network: (output: Output, role: Role) => Output };

export type Declaration<Schema = z.ZodType<NoFailure>, Output = object, About = Topic | undefined> = Access<Output> & {
  readonly input: Schema;
  readonly output: readonly Output[];
  readonly topic: About;
};

/** Declares a call. Both the page's client and the host's handler are typed from this. */
export function call<Schema extends z.ZodType<NoFailure>, Output, About extends Topic | undefined = undefined>(
  input: Schema,
  output: readonly Output[],
  access: Access<NoInfer<Output>>,
  topic?: About,
): Declaration<Schema, Output, NoInfer<About>> {
  return { input, output, topic: topic as About, ...access };
}

/** Gives a call's output its type. The list is always empty. */
export const returns = <Output extends object>(): readonly Output[] => [];

export const noInput = z.object({});
export const noOutput = returns<Nothing>();

export const OPERATOR_ONLY = { role: 'operator' } as const;
export const AT_THE_PC = { role: 'guest' } as const;

const all = <Output>(output: Output): Output => output;

/** These two declare the whole output public. */
export const SCORERS = { role: 'scorer', network: all } as const;
export const EVERYONE = { role: 'watcher', network: all } as const;
