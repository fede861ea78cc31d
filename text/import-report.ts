import { foldName } from '../engine/names';
import type { ImportReport } from '../protocol/roster';
import type { Text } from '.';

export interface ReportGroup {
  readonly kind: keyof ImportReport;
  readonly title: string;
  readonly about: string;
  readonly items: readonly { readonly line: number; readonly name: string; readonly note: string }[];
}

const DOUBTS_FIRST = ['alike', 'repeats', 'leftOut', 'known', 'added'] as const;

/** What an import does, as both the console and the command line tell it. */
export function reportGroups(account: ImportReport, { signUp }: Text): ReportGroup[] {
  const teamNote = (has: string | null, given: string | null): string => {
    if (given === null || (has !== null && foldName(has) === foldName(given))) return '';
    return has === null ? signUp.joins(given) : signUp.stays(has, given);
  };
  const notes = (...all: string[]): string => all.filter(Boolean).join('; ');
  const items: Record<keyof ImportReport, ReportGroup['items']> = {
    alike: account.alike.map(({ line, name, like }) => ({ line, name, note: signUp.like(like.name, like.line) })),
    repeats: account.repeats.map(({ line, name, team, first }) => ({
      line,
      name,
      note: notes(signUp.repeat(first.line), teamNote(first.team, team)),
    })),
    leftOut: account.leftOut.map(({ line, text }) => ({ line, name: text, note: '' })),
    known: account.known.map(({ line, name, team, regular }) => ({
      line,
      name,
      note: notes(
        regular.name === name ? '' : signUp.knownAs(regular.name),
        teamNote(regular.team, team),
        regular.retired ? signUp.retired : '',
      ),
    })),
    added: account.added.map(({ line, name, team }) => ({ line, name, note: team ?? '' })),
  };
  return DOUBTS_FIRST.filter((kind) => items[kind].length > 0).map((kind) => ({
    kind,
    title: `${signUp.groups[kind]} (${items[kind].length})`,
    about: signUp.groupsAbout[kind],
    items: items[kind],
  }));
}
