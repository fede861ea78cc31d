/** The value of a JSON text, or the parser's complaint. */
export function parseJson(text: string): { readonly value: unknown } | { readonly complaint: string } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    if (error instanceof SyntaxError) return { complaint: error.message };
    throw error;
  }
}
