/** Assigned by the caller's connection, and checked by the host. A guest is anyone at a locked kiosk. */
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

export function mayOperate(role: Role): boolean {
  return role.kind === 'operator';
}

/** A scorer counts as a watcher at any table but his own. */
export function hasRole(role: Role, least: Role['kind'], table?: unknown): boolean {
  if (role.kind === 'scorer' && table !== undefined && table !== role.table) return least === 'watcher';
  const order = ['watcher', 'scorer', 'guest', 'operator'];
  return order.indexOf(role.kind) >= order.indexOf(least);
}
