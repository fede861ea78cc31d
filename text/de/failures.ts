import { digits } from '../../engine/dice';
import type { EntryView } from '../../engine/types';
import type { Failure } from '../../protocol/failure';
import { TRUSTED_RUN } from '../../protocol/limits';
import type { Phrasebook } from '../phrasebook';
import { capital, type Words } from '../vocabulary';
import { throwCount } from './counts';
import { accusative, dative, nominative, taking } from './grammar';
import { badList } from './sheet';
import { tournamentRefusals } from './tournament-refusals';

export function failures(w: Words, entry: (entry: EntryView) => string): Phrasebook<Failure, 'code'> {
  const { takes, taken } = taking(w.leg);
  return {
    'wrong-phase': ({ phase }) =>
      ({
        idle: 'An diesem Tisch läuft kein Spiel. Starte erst eins.',
        'roll-off': 'Noch wird ausgewürfelt. Trag für jeden einen Würfel ein, oder bestimme, wer vorlegt.',
        round: `Jetzt nicht: ${capital(nominative.this(w.round))} läuft noch.`,
        opening: 'Jetzt nicht: Erst wird aufgedeckt. Trag den Wurf ein, nach dem die Tafel fragt.',
        'play-off': 'Jetzt nicht: Erst kommt das Stechen.',
        over: 'Das Spiel ist vorbei. Starte eine Revanche oder ein neues Spiel, oder nimm den letzten Eintrag zurück.',
      })[phase],
    'no-such-seat': ({ seat }) => `An diesem Tisch gibt es keinen Platz ${seat}.`,
    'not-playing': ({ name, passed }) =>
      passed ? `${name} setzt gerade aus.` : `${name} ist in ${dative.this(w.leg)} schon raus.`,
    'too-few-players': () => 'Zum Spielen braucht es mindestens zwei.',
    'too-many-players': ({ most }) => `Nach diesen Regeln spielen höchstens ${most} mit.`,
    'name-taken': ({ name }) => `Dann hießen zwei Spieler ${name}. Häng bei einem einen Buchstaben an.`,
    'special-aus': () => 'Drei Einsen sind schon der beste Wurf und können kein Sonderwurf sein.',
    'special-twice': ({ dice }) => `${digits(dice)} steht zweimal bei den Sonderwürfen.`,
    'over-limit': ({ limit }) => `Vorgelegt ${limit === 1 ? 'ist' : 'sind'} nur ${throwCount(limit)}.`,
    'no-throw-left': () => 'Kein Wurf mehr übrig. Stehen lassen oder Sechsen drehen.',
    'wrong-dice-count': ({ expected }) => `Zu diesem Wurf ${expected === 1 ? 'gehört' : 'gehören'} ${expected} Würfel.`,
    'must-beat': ({ best }) =>
      `Das reicht nicht gegen ${w.exactHand(best)}, und ein Wurf ist noch übrig: weiterwürfeln.`,
    'cannot-keep': ({ why }) =>
      ({
        'nothing-showing': 'Vor diesem Wurf gibt es nichts rauszulegen.',
        'not-thrown': 'Rauslegen darfst du nur, was gerade gefallen ist.',
        all: 'Mindestens ein Würfel muss zurück in den Becher. Sonst lass den Wurf stehen.',
        'only-ones': 'Nach diesen Regeln darfst du nur Einsen rauslegen.',
      })[why],
    'cannot-turn': ({ why }) =>
      ({
        'no-sixes': 'Zum Drehen braucht es zwei oder drei Sechsen im letzten Wurf.',
        turned: 'Die Sechsen sind schon gedreht. Wirf den Rest.',
      })[why],
    'cannot-stand': ({ why }) =>
      ({
        fresh: 'Noch liegt nichts, was stehen bleiben könnte. Trag erst die Würfel ein.',
        turned: 'Wer Sechsen dreht, muss den Rest noch werfen.',
        covered: 'Der Wurf ist noch verdeckt. Trag ein, was unter dem Becher liegt.',
      })[why],
    'cannot-cover': ({ why }) =>
      ({
        'switched-off': 'Nach diesen Regeln bleibt nichts verdeckt. Trag die Würfel ein.',
        bonus: 'Verdeckt bleiben darf nur ein Wurf im Limit, nie ein Extrawurf.',
        'throws-entered': 'Die Würfe dieses Zugs sind schon eingetragen. Lass ihre Anzahl weg.',
      })[why],
    'cannot-join': () =>
      `Solange Würfel liegen, steigt niemand ein oder setzt sich um. Spielt erst ${accusative.the(w.round)} zu Ende.`,
    'cannot-skip': () => `Dieses Stechen muss sein: Es entscheidet, wer ${accusative.the(w.leg)} ${takes}.`,
    'format-needed': () => 'Wähle erst, wie gestochen wird.',
    'format-chosen': () => 'Wie gestochen wird, steht schon fest. Zum Ändern nimm die Wahl zurück.',
    'cannot-pass': ({ why }) =>
      why === 'thrown'
        ? 'Aussetzen geht nur vor dem ersten Wurf.'
        : 'Zwei Spieler müssen würfeln, also kann niemand mehr aussetzen.',
    'same-player': () => 'Verlierer und Gewinner müssen zwei verschiedene Spieler sein.',
    'winner-needed': () =>
      `Die Bank kann das nicht zahlen. Nenn den Gewinner: Die ${w.deckels} kommen von seinem Stapel.`,
    'no-julie-triple': ({ why }) =>
      ({
        'switched-off': '„Julie und Drilling“ gibt es in diesen Regeln nicht.',
        'no-triple': 'Für „Julie und Drilling“ muss der beste Wurf ein Drilling sein.',
      })[why],
    'nothing-to-buy': () => `Am Tisch muss niemand mehr ${w.beer} zahlen.`,
    'no-fouls': () => 'Nach diesen Regeln gibt es keine Fouls.',
    'cannot-retake': ({ why }) =>
      ({
        'switched-off': 'Nach diesen Regeln bleibt draußen, was draußen liegt.',
        'not-now': 'Vor diesem Wurf darf nichts zurück in den Becher.',
        'not-kept': 'Zurück in den Becher darf nur, was schon draußen lag.',
      })[why],
    'no-hum': () => 'Nach diesen Regeln wird nicht gesummt.',
    'unknown-forfeit': ({ reason, known }) =>
      `Die Strafe „${reason}“ gibt es nicht. Zur Wahl stehen: ${known.join(', ')}.`,
    'too-many-forfeits': ({ name, most }) => `${name} hat schon ${most} Strafen offen. Erst welche begleichen.`,
    'nothing-owed': ({ name }) => `Diese Strafe hat ${name} nicht offen.`,
    'forfeit-twice': ({ reason }) => `Die Strafe „${reason}“ steht zweimal in der Liste.`,
    'cannot-adjust': ({ why }) =>
      ({
        'one-each': 'Gib für jeden Spieler eine Zahl an.',
        legs: `Wären die ${w.legs} so verteilt, wäre das Spiel schon vorbei.`,
        'holds-all': `Wer alle ${w.deckels} hat, hat ${accusative.the(w.leg)} ${taken}: Trag stattdessen das ein.`,
        'not-finalist': `${capital(dative.inThe(w.final))} haben nur die beiden Finalisten ${w.deckels}.`,
      })[why],
    'wrong-total': ({ found, total }) => `Das macht ${w.count(found)}, das Spiel hat aber ${total}.`,
    'no-such-entry': ({ rev }) => `In diesem Spiel gibt es keinen Eintrag ${rev} zum Korrigieren.`,
    'no-longer-fits': ({ first, count }) =>
      `Danach würde „${entry(first)}“ (rev ${first.rev}) nicht mehr passen${count > 1 ? `, ebenso ${count === 2 ? 'ein weiterer Eintrag' : `${count - 1} weitere Einträge`}` : ''}. Nichts wurde geändert.`,
    'nothing-to-undo': () => 'Es gibt nichts zurückzunehmen.',
    'nothing-to-redo': () => 'Es gibt nichts wiederherzustellen.',
    tournament: ({ why }) => tournamentRefusals[why],

    'bad-command': ({ detail }) => `Diesen Befehl versteht Knobel nicht: ${detail}.`,
    forbidden: ({ why, seconds = 0 }) =>
      ({
        origin: 'Fremde Webseiten dürfen nicht auf Knobel zugreifen.',
        host: 'Ruf Knobel unter der Adresse auf, die es beim Start angezeigt hat.',
        pin: 'Im Kiosk geht das nur mit der PIN der Spielleitung.',
        'wrong-pin': 'Die PIN stimmt nicht.',
        'pin-at-pc': 'Aus dem Netzwerk kamen zu viele falsche PINs. Gib die PIN zuerst am PC ein.',
        'closed-game':
          'Dieses Spiel war schon vor heute Abend oder vor dem Koppeln dieses Geräts zu Ende. Bitte die Spielleitung, es am PC zu ändern.',
        'slow-down': `Zu viele Fehlversuche. Versuch es in ${seconds} Sekunden wieder.`,
        role: 'Das darf dieses Gerät nicht. Zum Eintragen muss es mit diesem Tisch gekoppelt sein.',
        unpaired: 'Dieses Gerät ist nicht oder nicht mehr gekoppelt. Frag die Spielleitung nach einem neuen Code.',
        'wrong-code': 'Der Code ist falsch, verbraucht oder abgelaufen. Frag die Spielleitung nach einem neuen.',
      })[why],
    'earlier-night': () => 'Das würde ein Spiel von einem früheren Abend ändern.',
    'not-found': ({ path }) =>
      `Unter ${path} gibt es nichts.${path.includes('/api/tables') ? ' Die Tische haben die Nummern 1 bis 200.' : ''}`,
    stale: () => 'Gerade hat jemand anderes etwas eingetragen. Schau auf die Tafel und trag nach, was noch fehlt.',
    'too-many-sponsors': ({ most }) => `Es ist Platz für ${most} Sponsoren. Entferne zuerst einen.`,
    'too-large': ({ limit }) => `Das ist zu groß: Die Grenze liegt bei ${limit}.`,
    'not-saved': ({ cause }) =>
      `Nicht gespeichert, also nicht gewertet: ${cause}. Prüf den Datenträger und trag es noch einmal ein.`,
    'bad-file': ({ why, detail }) =>
      ({
        'not-json': `Die Datei ist beschädigt oder enthält keine Hausregeln: Sie ist kein JSON (${detail}).`,
        'not-house-rules': 'Die Datei enthält keine Hausregeln. Wähle eine, die Knobel exportiert hat.',
        newer: `Die Datei hat Version ${detail} und stammt aus einem neueren Knobel. Aktualisiere Knobel, um sie zu importieren.`,
        field: `Die Datei lässt sich nicht verwenden: ${detail}.`,
      })[why],
    'house-name-taken': ({ name }) => `Es gibt schon Hausregeln namens „${name}“. Wähle einen anderen Namen.`,
    'too-many-houses': ({ most }) => `Knobel speichert höchstens ${most} Sätze Hausregeln. Lösch erst einen.`,
    'kept-dice-gone': ({ kept }) => `Die herausgelegten Würfel ${kept.join('-')} sind nicht dabei.`,
    'no-port-list': ({ cause }) =>
      `Die Anschlüsse lassen sich nicht auflisten (${cause}). Unter Linux braucht das udev. Den Namen eintippen geht trotzdem.`,
    'pin-first': () => 'Setz zuerst eine PIN, sonst hält der Kiosk niemanden auf.',
    'bad-backup': ({ why, detail }) =>
      ({
        'not-backup': 'Das ist keine Sicherung von Knobel. Nichts wurde geändert.',
        damaged: `Die Sicherung ist beschädigt (${detail}). Nichts wurde geändert.`,
        newer: 'Die Sicherung stammt von einem neueren Knobel. Aktualisier dieses zuerst. Nichts wurde geändert.',
      })[why],
    'not-restored': ({ cause }) => `Die Sicherung wurde nicht wiederhergestellt: ${cause}.`,
    'no-backup': ({ cause }) => `Die Sicherung ließ sich nicht speichern: ${cause}.`,
    'bad-folder': ({ why, detail }) =>
      ({
        relative: 'Gib den ganzen Pfad des Ordners an, etwa E:\\ oder /media/stick.',
        'in-data': 'Das liegt in Knobels eigenem Datenordner. Nimm einen Ordner auf einem anderen Laufwerk.',
        missing: 'Diesen Ordner gibt es nicht. Liegt er auf einem Stick, steck ihn ein.',
        refused: `Dieser Ordner lässt sich nicht verwenden: ${detail}.`,
      })[why],
    'cannot-book': ({ why }) =>
      ({
        'no-currency': 'Das Kassenbuch ist aus. Wähl in den Einstellungen eine Währung.',
        'no-member': 'Gib an, für welches Mitglied das ist.',
        'no-entry': 'Diese Buchung gibt es nicht, oder sie ist schon storniert.',
        future: 'Dieser Abend war noch nicht.',
      })[why],
    'bad-list': badList,
    'no-such-person': () => 'Diese Person steht nicht mehr bei den Stammgästen.',
    'both-entered': () => 'Beide sind im Turnier gemeldet. Melde erst einen ab, oder leg sie danach zusammen.',
    'same-person': () => 'Zum Zusammenlegen braucht es zwei verschiedene Personen.',
    'person-exists': ({ name }) => `So heißt schon ${name}. Ist es dieselbe Person, beide zusammenlegen.`,
    'made-up-name': ({ name }) => `„${name}“ steht für einen Gast ohne Namen. Bitte einen anderen wählen.`,
    'not-erased': ({ cause }) => `Es wurde nichts gelöscht: ${cause}.`,
    'nothing-to-settle': () => 'Das ist nicht mehr offen. Vielleicht hat es gerade jemand abgehakt.',
    'no-such-game': () => 'Dieses Spiel ist nicht mehr gespeichert, oder seine Datei ist beschädigt.',
    'camera-untried': () => `Die Kamera darf selbst zählen, sobald ${TRUSTED_RUN} Würfe in Folge gestimmt haben.`,
    'table-has-dice': ({ table }) =>
      `Tisch ${table} kann USB-Würfel oder die Kamera haben, aber nicht beides. Schalt erst das andere ab.`,
    'computers-move': () => 'Der Computer ist dran. Warte, bis du an der Reihe bist.',
    'game-lost': () =>
      'An diesem Tisch fehlen Einträge. Hol sie an der Konsole aus der Sicherung oder verzichte darauf. Oder starte das nächste Spiel.',
    'not-now': ({ cause }) => `Das geht gerade nicht: ${cause}.`,
    'too-fast': () => 'Dieses Gerät sendet zu viel auf einmal. Warte einen Moment.',
    offline: () => 'Knobel ist nicht erreichbar. Prüf, ob es läuft, und schau dann auf die Tafel.',
    internal: ({ cause }) => `In Knobel ist ein Fehler aufgetreten: ${cause}.`,
  };
}
