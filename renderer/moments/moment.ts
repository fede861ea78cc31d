import type { Answer } from '../../electron/host/messages';
import type { GameEvent } from '../../engine/event';
import { costsDrink } from '../../engine/forfeits';
import type { TableView } from '../../engine/view';
import { textAt } from '../../text';
import { nameAt } from '../../text/payment';

/** How long each kind of moment holds the board, in milliseconds. */
export const DURATIONS = { hum: 4500, gin: 3500, warning: 2500, leg: 3000, final: 3500, beer: 6000 } as const;

export interface Moment {
  readonly kind: keyof typeof DURATIONS;
  readonly lines: readonly [headline: string, detail: string];
}

function momentOf(event: GameEvent, view: TableView): Moment | null {
  const { moments, forfeit, price } = textAt(view);
  const name = (seat?: number): string => nameAt(view, seat ?? null) ?? '';
  switch (event.type) {
    case 'hum':
      return { kind: 'hum', lines: moments.hum() };
    case 'penalty': {
      const kind = view.phase !== 'idle' && costsDrink(view.customs, event.reason) ? 'gin' : 'warning';
      return { kind, lines: moments.forfeit(name(event.seat), price(event.reason), forfeit(event.reason)) };
    }
    case 'leg':
      return view.phase === 'over' ? null : { kind: 'leg', lines: moments.leg(name(event.seat)) };
    case 'final':
      return { kind: 'final', lines: moments.final(name(event.seats[0]), name(event.seats[1])) };
    case 'game-over':
      return { kind: 'beer', lines: moments.beer(name(event.seat)) };
    default:
      return null;
  }
}

export function momentsOf({ table, events }: Answer): Moment[] {
  return events.flatMap((event) => momentOf(event, table) ?? []);
}
