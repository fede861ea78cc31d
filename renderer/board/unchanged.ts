/** Returns a function that hands back its previous result when given equal data, so that nothing is redrawn for it. */
export function keepUnchanged<Data>(): (data: Data) => Data {
  let kept: { readonly json: string; readonly data: Data } | undefined;
  return (data) => {
    const json = JSON.stringify(data);
    if (kept?.json !== json) kept = { json, data };
    return kept.data;
  };
}
