export function throwCount(throws: number): string {
  return throws === 1 ? '1 throw' : `${throws} throws`;
}

export function diceCount(dice: number): string {
  return dice === 1 ? '1 die' : `${dice} dice`;
}

export function list(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}
