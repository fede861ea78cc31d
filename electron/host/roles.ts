/** What a caller may do. Its door gives it; the host checks it. */
export type Role =
  { readonly kind: 'watcher' } | { readonly kind: 'scorer'; readonly table: number } | { readonly kind: 'operator' };

export const OPERATOR: Role = { kind: 'operator' };

export function mayScore(role: Role, table: number): boolean {
  return role.kind === 'operator' || (role.kind === 'scorer' && role.table === table);
}

export function mayOperate(role: Role): boolean {
  return role.kind === 'operator';
}
