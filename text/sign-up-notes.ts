import { foldName } from '../engine/names';
import type { SignUpNote, SignUpPreview } from '../protocol/roster';
import type { PreviewRow } from '../protocol/sheet';
import type { Text } from '.';

function remarkOn(note: SignUpNote, { signUp }: Text): string {
  switch (note.kind) {
    case 'declined':
      return signUp.declined(note.said);
    case 'bad-name':
    case 'bad-team':
      return `${signUp.bad[note.kind]} ${signUp.faults[note.fault]}`;
    case 'namesake':
    case 'repeat':
      return signUp[note.kind](note.line);
    case 'alike':
      return signUp.like(note.like, note.line);
    case 'known': {
      const { name, team, retired } = note.regular;
      const stays = team && note.team && foldName(team) !== foldName(note.team) && signUp.stays(team);
      return [signUp.known(name === note.name ? null : name), stays, retired && signUp.retired]
        .filter(Boolean)
        .join('; ');
    }
    default:
      return signUp.kinds[note.kind];
  }
}

/** What a row was taken for, as both the console and the command line tell it. */
export function signUpNote({ ticked, note }: PreviewRow<SignUpNote>, text: Text): string {
  const person = note.team === null ? note.name : `${note.name} (${note.team})`;
  return ticked ? `${person}: ${remarkOn(note, text)}` : remarkOn(note, text);
}

export function signUpCounts({ rows }: SignUpPreview): [added: number, known: number] {
  const count = (...kinds: string[]): number => rows.filter(({ note }) => kinds.includes(note.kind)).length;
  return [count('new', 'alike'), count('known')];
}
