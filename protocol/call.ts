import { z } from 'zod';
import type { Role } from './roles';

export type Nothing = Record<string, never>;

/** A group of data that pages refetch when it changes. `records` is the roster, tonight, history and league. */
export type Topic = 'records' | 'tournament' | 'sharing';

/** A value with a `code` field would be mistaken for a failure. */
type NoFailure = object & { readonly code?: never };

/** The lowest role allowed to make a call. Calls open to the network must filter their output with `network`. */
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
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- Naming the type is all that it does.
export const returns = <Output extends object>(): readonly Output[] => [];

export const noInput = z.object({});
export const noOutput = returns<Nothing>();

export const OPERATOR_ONLY = { role: 'operator' } as const;
export const AT_THE_PC = { role: 'guest' } as const;

const all = <Output>(output: Output): Output => output;

/** These two declare the whole output public. */
export const SCORERS = { role: 'scorer', network: all } as const;
export const EVERYONE = { role: 'watcher', network: all } as const;
