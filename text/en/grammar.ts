/** "Takes the round" would sound like winning, so a round is lost instead. */
export function taking(leg: string): { readonly takes: string; readonly took: string } {
  return leg === 'round' ? { takes: 'loses', took: 'lost' } : { takes: 'takes', took: 'took' };
}

/** "takes the leg", "loses the round". */
export function takesThe(leg: string): string {
  return `${taking(leg).takes} the ${leg}`;
}
