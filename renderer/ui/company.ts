import { getContext, setContext } from 'svelte';

type Company = () => readonly string[];

const KEY = Symbol('company');

/** Names who else is shown beneath this component, so that no two are shortened to the same text. */
export function setCompany(names: Company): void {
  setContext(KEY, names);
}

export function getCompany(): Company {
  return getContext<Company | undefined>(KEY) ?? (() => []);
}
