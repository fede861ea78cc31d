import { z } from 'zod';
import { impossibleCustoms } from '../../../engine/customs';
import { foldName, MAX_NAME_LENGTH } from '../../../engine/names';
import { impossible } from '../../../engine/switches';
import { isFailure, type Failure } from '../../../protocol/failure';
import { strictly, whole } from '../../../protocol/fields';
import { houseRules, type HouseRules } from '../../../protocol/house-rules';
import { MEGABYTES } from '../../../protocol/limits';
import { parse } from '../../../protocol/parse';
import { decodeText } from '../../files/decode';
import { parseJson } from '../../files/json';

const FILE_KIND = 'house-rules';
/** Version 1 had no club switches, and reads alike. */
const FILE_VERSION = 2;
const MAX_SETS = 50;

type Saved = readonly HouseRules[];

const named = (name: string) => (set: HouseRules) => foldName(set.name) === foldName(name);

export function withoutSet(saved: Saved, name: string): HouseRules[] {
  return saved.filter((set) => !named(name)(set));
}

/** `saved` with `set` added, or in place of the one called `replaces`. */
export function withSet(saved: Saved, set: HouseRules, replaces?: string): HouseRules[] | Failure {
  const others = replaces === undefined ? saved : withoutSet(saved, replaces);
  const refusal = impossible(set.house) ?? impossibleCustoms(set.customs);
  if (refusal) return refusal;
  if (others.some(named(set.name))) return { code: 'house-name-taken', name: set.name };
  if (others.length >= MAX_SETS) return { code: 'too-many-houses', most: MAX_SETS };
  return others.length === saved.length ? [...saved, set] : saved.map((each) => (others.includes(each) ? each : set));
}

/** An import never overwrites: a name that is taken gets a number. */
export function withFreeName(saved: Saved, set: HouseRules): HouseRules {
  let { name } = set;
  const stem = Array.from(name)
    .slice(0, MAX_NAME_LENGTH - 3)
    .join('')
    .trim();
  for (let number = 2; saved.some(named(name)); number++) name = `${stem} ${number}`;
  return { ...set, name };
}

export function writeHouseRules(set: HouseRules): string {
  return `${JSON.stringify({ knobel: FILE_KIND, version: FILE_VERSION, ...set }, null, 2)}\n`;
}

const label = z.object({ knobel: z.literal(FILE_KIND), version: z.number().catch(FILE_VERSION) });
const file = z.strictObject(
  {
    ...label.shape,
    version: whole(1, FILE_VERSION),
    ...houseRules.shape,
  },
  strictly('must be a JSON object'),
);

export function readHouseRules(bytes: Buffer): HouseRules | Failure {
  if (bytes.length > MEGABYTES.houseRules * 1e6) return { code: 'too-large', limit: `${MEGABYTES.houseRules} MB` };
  const json = parseJson(decodeText(bytes));
  if ('complaint' in json) return { code: 'bad-file', why: 'not-json', detail: json.complaint.replace(/\s+/g, ' ') };
  const version = label.safeParse(json.value).data?.version;
  if (version === undefined) return { code: 'bad-file', why: 'not-house-rules', detail: '' };
  if (version > FILE_VERSION) return { code: 'bad-file', why: 'newer', detail: String(version) };
  const read = parse(file, json.value);
  if (isFailure(read)) return 'detail' in read ? { code: 'bad-file', why: 'field', detail: read.detail } : read;
  const { name, rules, house, customs } = read;
  return { name, rules, house, customs };
}
