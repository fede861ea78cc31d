import { nameFault, tidyName } from '../../../engine/names';
import type { Named } from '../../../engine/records/record';
import type { Text } from '../../../text';
import { FormCalls } from '../../link/form-calls.svelte';

export class RosterChanges extends FormCalls {
  /** The id of the person expanded in the list. */
  opened = $state<string | null>(null);
  erasing = $state<string | null>(null);

  get #phrases(): Text['regulars'] {
    return this.link.text.regulars;
  }

  get hasCaller(): boolean {
    return this.link.known?.venue.preferences.caller !== 'off';
  }

  async save(person: Named, typedName: string, typedTeam: string, typedSaying: string): Promise<void> {
    const [name, team, sayAs] = [tidyName(typedName), tidyName(typedTeam) || null, tidyName(typedSaying) || null];
    const [complaint] = [name, team, sayAs].flatMap((typed) => {
      if (typed === '') return this.#phrases.nameNeeded;
      const fault = typed && nameFault(typed);
      return fault ? this.link.text.console.badName(typed, fault) : [];
    });
    const change = { id: person.id, team, sayAs, ...(name !== person.name && { name }) };
    if (complaint) this.complain(complaint);
    else await this.call('changePerson', change, this.#phrases.saved(name));
  }

  async retire({ id, name }: Named, retired: boolean): Promise<void> {
    await this.call('changePerson', { id, retired }, this.#phrases[retired ? 'hasRetired' : 'isBack'](name));
  }

  async merge(from: Named, into: Named): Promise<void> {
    const news = this.#phrases.merged(from.name, into.name);
    if (await this.call('mergePeople', { from: from.id, into: into.id }, news)) this.opened = null;
  }

  async separate({ id, name }: Named): Promise<void> {
    await this.call('separatePerson', { id }, this.#phrases.separated(name));
  }

  async erase({ id, name }: Named): Promise<void> {
    this.erasing = name;
    this.say(this.#phrases.working(name));
    const done = await this.call('erasePerson', { id });
    this.erasing = null;
    if (!done) return;
    const said = done.waiting === null ? this.#phrases.erased(done.name) : this.link.text.backup.waiting;
    if (done.remains.length > 0) this.complain(`${said} ${this.#phrases.remains(done.remains)}`);
    else this.say(said);
  }
}
