import { digits, isThree, toHand } from '../../../engine/dice';
import { forfeitsUnder, isKnownReason } from '../../../engine/forfeits';
import { foldName, nameFault, tidyName } from '../../../engine/names';
import { RULESETS } from '../../../engine/rulesets';
import { isNumberSwitch } from '../../../engine/switches';
import {
  FACES,
  RULESET_NAMES,
  SWITCHES,
  type House,
  type HouseForfeit,
  type RulesetName,
  type Special,
  type SwitchName,
} from '../../../engine/types';
import type { HouseRules } from '../../../protocol/house-rules';
import type { Text } from '../../../text';

export interface SpecialRow {
  dice: string;
  name: string;
  deckels: number;
}

export interface ForfeitRow {
  reason: string;
  offence: string;
  price: string;
  drink: boolean;
  shown: boolean;
}

/** House rules while they are being edited, when a field may be blank or half typed. */
export interface HouseForm {
  name: string;
  rules: RulesetName;
  house: Omit<House, 'specials'>;
  specials: SpecialRow[];
  forfeits: ForfeitRow[];
  buys: string;
}

export function toForm({ name, rules, house: { specials = [], ...house }, customs }: HouseRules): HouseForm {
  return {
    name,
    rules,
    house,
    specials: specials.map((special) => ({ ...special, dice: digits(special.dice) })),
    forfeits: forfeitsUnder(customs).map(({ reason, offence = '', price = '', drink, hidden }) => ({
      reason,
      offence,
      price,
      drink,
      shown: !hidden,
    })),
    buys: customs.buys ?? '',
  };
}

export function specialOf({ dice: typed, name, deckels }: SpecialRow): Special | null {
  const faces = Array.from(
    typed.replace(/[\s,-]/g, ''),
    (digit) => FACES.find((face) => String(face) === digit) ?? [],
  ).flat();
  const whole = isThree(faces) && faces.length === typed.replace(/[\s,-]/g, '').length;
  return whole ? { dice: toHand(faces), name: tidyName(name) || digits(faces), deckels } : null;
}

/** Keeps only what differs from the built-in forfeit, so the rest is still translated. */
function changesOf({ reason, offence, price, drink, shown }: ForfeitRow): HouseForfeit[] {
  const usual = forfeitsUnder({}).find((forfeit) => forfeit.reason === reason);
  const changes = {
    ...(offence.trim() && { offence }),
    ...(price.trim() && { price }),
    ...(drink !== usual?.drink && { drink }),
    ...(!shown && { hidden: true }),
  };
  return Object.keys(changes).length > 0 ? [{ reason, ...changes }] : [];
}

function badNumber(form: HouseForm, { house, switches }: Text): string | null {
  const numbers = [
    ...(Object.keys(SWITCHES) as SwitchName[]).filter(isNumberSwitch).map((name) => ({
      ...SWITCHES[name],
      label: switches[name].label,
      value: form.house[name],
    })),
    ...form.specials.map(({ deckels }) => ({ ...SWITCHES.deckels, label: house.specialWorth, value: deckels })),
  ];
  const bad = numbers.find(
    ({ value, min, max }) => value !== undefined && !(Number.isInteger(value) && value >= min && value <= max),
  );
  return bad ? house.badNumber(bad.label, bad.min, bad.max) : null;
}

function complaint(form: HouseForm, text: Text): string | null {
  const { house } = text;
  const builtIn = RULESET_NAMES.map((rules) => text.under({ rules }).words.title).find(
    (title) => foldName(title) === foldName(form.name.trim()),
  );
  if (builtIn) return house.builtInName(builtIn);
  const badSpecial = form.specials.find((row) => !specialOf(row));
  if (!form.name.trim()) return house.needsName;
  if (badSpecial) return house.badSpecial(badSpecial.dice);
  if (form.forfeits.some(({ reason, offence }) => !isKnownReason(reason) && !offence.trim())) return house.needsOffence;
  const texts = [
    form.name,
    form.buys,
    ...form.specials.map(({ name }) => name),
    ...form.forfeits.flatMap(({ offence, price }) => [offence, price]),
  ];
  for (const typed of texts.map(tidyName).filter(Boolean)) {
    const fault = nameFault(typed);
    if (fault) return text.console.badName(typed, fault);
  }
  return badNumber(form, text);
}

/** The rules to save, or an error message. */
export function fromForm(form: HouseForm, text: Text): HouseRules | string {
  const usual: House = RULESETS[form.rules].switches;
  const changed = Object.entries<unknown>(form.house).filter(
    ([name, value]) => value !== undefined && value !== Reflect.get(usual, name),
  );
  const specials = form.specials.flatMap((row) => specialOf(row) ?? []);
  const forfeits = form.forfeits.flatMap(changesOf);
  return (
    complaint(form, text) ?? {
      name: tidyName(form.name),
      rules: form.rules,
      house: { ...Object.fromEntries(changed), ...(specials.length > 0 && { specials }) },
      customs: { ...(form.buys.trim() && { buys: form.buys }), ...(forfeits.length > 0 && { forfeits }) },
    }
  );
}

export function freeReason(rows: readonly ForfeitRow[]): string {
  let number = 1;
  while (rows.some(({ reason }) => reason === `house-${number}`)) number++;
  return `house-${number}`;
}
