/** What a caller may do. Its door gives it; the host checks it. A guest is whoever stands at a locked kiosk. */
export type Role =
  | { readonly kind: 'watcher' | 'guest' | 'operator' }
  /** `pairedAt` is his table's `rev` when he was paired. */
  | { readonly kind: 'scorer'; readonly table: number; readonly pairedAt: number };

export const OPERATOR: Role = { kind: 'operator' };
export const GUEST: Role = { kind: 'guest' };
export const WATCHER: Role = { kind: 'watcher' };

export function isAtThePc(role: Role): boolean {
  return role.kind === 'operator' || role.kind === 'guest';
}

export function mayScore(role: Role, table: number): boolean {
  return isAtThePc(role) || (role.kind === 'scorer' && role.table === table);
}

export function mayOperate(role: Role): boolean {
  return role.kind === 'operator';
}
