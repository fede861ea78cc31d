import { costsDrink } from '../../../engine/forfeits';
import type { PaymentView } from '../../../engine/round-view';
import { RULESETS } from '../../../engine/rulesets';
import type { GameEvent } from '../../../engine/types';
import type { GameView } from '../../../engine/view';
import type { Answer } from '../../../protocol/table';
import type { Cue } from '../../../protocol/venue';
import type { Text } from '../../../text';
import type { Lines } from '../../../text/en/moments';
import { nameAt } from '../../../text/payment';
import { twosGetSnatched } from '../twos';

/** How long each kind of moment is shown, in milliseconds. Each has a sound cue of the same name. */
export const DURATIONS: Readonly<Record<Cue, number>> = {
  hum: 4500,
  aus: 2200,
  julie: 2200,
  upset: 3200,
  'play-off': 2200,
  paid: 1500,
  leg: 3000,
  final: 3500,
  gin: 3500,
  warning: 2500,
  'mugs-away': 2500,
  beer: 6000,
  greeting: 4000,
};

export interface Moment {
  readonly kind: Cue;
  /** Absent for `paid`, which only animates deckels over the board. */
  readonly lines?: Lines;
  /** For `paid` and `upset`: who paid whom, for which hand. */
  readonly payment?: PaymentView | null;
}

function momentOf(event: GameEvent, view: GameView, { moments, forfeit, price, list, practice }: Text): Moment | null {
  const name = 'seat' in event ? (nameAt(view, event.seat) ?? '') : '';
  const names = 'seats' in event ? event.seats.map((seat) => nameAt(view, seat) ?? '') : [];
  switch (event.type) {
    case 'hum':
      return { kind: 'hum', lines: moments.hum() };
    case 'aus': {
      const lost = view.settled && view.lastRound?.receiver === event.seat;
      return { kind: 'aus', lines: moments[lost ? 'ausLoses' : 'aus'](name) };
    }
    case 'julie':
      return { kind: 'julie', lines: moments[twosGetSnatched(view) ? 'guardTwos' : 'julie'](name) };
    case 'julie-triple':
      return { kind: 'upset', lines: moments.upset(name), payment: view.lastRound };
    case 'play-off':
      return { kind: 'play-off', lines: moments.playOff(list(names)) };
    case 'paid':
      return { kind: 'paid', payment: view.lastRound };
    case 'penalty':
      return {
        kind: costsDrink(view.customs, event.reason) ? 'gin' : 'warning',
        lines: moments.forfeit(name, price(event.reason), forfeit(event.reason)),
      };
    case 'leg': {
      if (view.phase === 'over') return null;
      const bare = view.stage === 'final' ? moments.secondLeg : moments.firstLeg;
      return { kind: 'leg', lines: (view.depth === 'legs' ? bare : moments.leg)(name) };
    }
    case 'final':
      return { kind: 'final', lines: moments.final(names[0] ?? '', names[1] ?? '') };
    case 'mugs-away':
      return { kind: 'mugs-away', lines: moments.mugsAway(name) };
    case 'game-over':
      if (view.practice) return { kind: 'leg', lines: [practice.loses(name), practice.only] };
      return { kind: 'beer', lines: moments[RULESETS[view.rules].lore.walkToTheBar ? 'drinkUp' : 'beer'](name) };
    case 'bought':
      return { kind: 'greeting', lines: moments.greeting(name) };
    default:
      return null;
  }
}

export function momentsOf({ table, events }: Answer, text: Text): Moment[] {
  return table.phase === 'idle' ? [] : events.flatMap((event) => momentOf(event, table, text) ?? []);
}
