export function parseJson(text: string): { readonly value: unknown } | { readonly complaint: string } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    if (error instanceof SyntaxError) return { complaint: error.message };
    throw error;
  }
}

/** The parsed value, or undefined if the text is not JSON. */
export function jsonIn(text: string): unknown {
  const json = parseJson(text.trim());
  return 'value' in json ? json.value : undefined;
}
