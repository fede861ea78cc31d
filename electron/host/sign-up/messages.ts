export interface SignUpCalls {}

/** Why a list of names can't be read. */
export type SignUpFailure = { readonly code: 'bad-list'; readonly why: 'empty' };
