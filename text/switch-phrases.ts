interface Choice<Value> {
  readonly label: string;
  readonly option: (value: Value) => string;
  readonly sentence: (value: Value) => string;
}

export function onOff(on: string, off: string): (value: boolean) => string {
  return (value) => (value ? on : off);
}

/** A choice switch, from a short label and a sentence for each of its values. */
export function choice<Value extends string | number>(
  label: string,
  wording: Record<Value, readonly [string, string]>,
): Choice<Value> {
  return { label, option: (value) => wording[value][0], sentence: (value) => wording[value][1] };
}
