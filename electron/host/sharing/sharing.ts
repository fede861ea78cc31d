import type { Host } from '../host';

/** Whether the network is to be let in, and where the server has opened to it. */
export class Sharing {
  addresses: readonly string[] = [];
  faults: readonly string[] = [];

  constructor(
    private readonly host: Host,
    /** `--lan`, until sharing is switched off. */
    public flagged: boolean,
  ) {}

  get on(): boolean {
    return this.flagged || this.host.settings.machine.sharing;
  }

  report(addresses: readonly string[], faults: readonly string[]): void {
    if (JSON.stringify([addresses, faults]) === JSON.stringify([this.addresses, this.faults])) return;
    for (const address of addresses) if (!this.addresses.includes(address)) console.log(`On the network: ${address}`);
    for (const fault of faults) if (!this.faults.includes(fault)) console.warn(fault);
    [this.addresses, this.faults] = [addresses, faults];
    this.host.publishVenue();
    this.host.push({ kind: 'sharing' });
  }
}
