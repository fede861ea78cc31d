import type { Adapter } from '../../../protocol/sharing';
import { terminal } from '../../../text/terminal';
import type { Broadcast } from '../broadcast';
import type { SettingsStore } from '../settings/store';

interface OpenAdapter extends Adapter {
  readonly address: string;
}

/** Whether sharing is on, and the network addresses that the server listens on. */
export class Sharing {
  adapters: readonly OpenAdapter[] = [];
  faults: readonly string[] = [];

  constructor(
    private readonly settings: SettingsStore,
    private readonly broadcast: Broadcast,
    /** `--lan`, until sharing is switched off. */
    public forcedByFlag: boolean,
  ) {}

  get on(): boolean {
    return this.forcedByFlag || this.settings.current.machine.sharing;
  }

  get chosen(): string | null {
    return this.settings.current.machine.lanAddress;
  }

  /** The first is the one to show: the chosen one, or else the likeliest. */
  get addresses(): string[] {
    const isChosen = ({ ip }: Adapter): number => Number(ip === this.chosen);
    return [...this.adapters].sort((a, b) => isChosen(b) - isChosen(a)).map(({ address }) => address);
  }

  report(adapters: readonly OpenAdapter[], faults: readonly string[]): void {
    if (JSON.stringify([adapters, faults]) === JSON.stringify([this.adapters, this.faults])) return;
    const before = this.addresses;
    this.adapters = adapters;
    for (const address of this.addresses) if (!before.includes(address)) console.log(terminal.onTheNetwork(address));
    for (const fault of faults) if (!this.faults.includes(fault)) console.warn(fault);
    this.faults = faults;
    this.broadcast.pushVenue();
    this.broadcast.push({ kind: 'sharing' });
  }
}
