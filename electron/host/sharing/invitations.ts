import { randomInt } from 'node:crypto';
import type { Invitation } from '../../../protocol/sharing';

/** Without the letters and digits that look like one another. */
const ALPHABET = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';
const LENGTH = 8;
const VALID_MS = 5 * 60_000;

/** The codes that are waiting for a phone. They are never stored, so a restart ends them too. */
export class Invitations {
  readonly #byTable = new Map<number, { readonly code: string; readonly until: number }>();

  get open(): Invitation[] {
    return Array.from(this.#byTable, ([table, { code, until }]) => ({
      table,
      code,
      seconds: Math.ceil((until - performance.now()) / 1000),
    })).filter(({ seconds }) => seconds > 0);
  }

  make(table: number): Invitation {
    const code = Array.from({ length: LENGTH }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
    this.#byTable.set(table, { code, until: performance.now() + VALID_MS });
    return { table, code, seconds: VALID_MS / 1000 };
  }

  /** A code may be typed in any case, with spaces or dashes. */
  tableFor(typed: string): number | undefined {
    const plain = typed.toUpperCase().replace(/[\s-]/g, '');
    return this.open.find(({ code }) => code === plain)?.table;
  }

  end(table: number): void {
    this.#byTable.delete(table);
  }
}
