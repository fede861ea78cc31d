import type { DICE_CALLS } from '../../protocol/dice';
import { causeOf } from '../files/errors';
import type { Handlers } from '../host/handlers';
import type { SettingsStore } from '../host/settings/store';
import type { DiceDevices } from './devices';
import { listPorts } from './serial/ports';

export function diceCalls(dice: DiceDevices, settings: SettingsStore): Handlers<typeof DICE_CALLS> {
  return {
    dicePorts: () =>
      listPorts().then(
        (ports) => ({ ports }),
        (error: unknown) => ({ code: 'no-port-list', cause: causeOf(error) }),
      ),

    diceDevices: () => ({
      devices: dice.serial.map(({ table, choice, status, monitor }) => ({ table, choice, status, monitor })),
    }),

    setDice: ({ table, choice }) => {
      if (choice && settings.current.camera?.table === table) return { code: 'table-has-dice', table };
      // A port feeds one table, so choosing it here takes it from any other.
      const others = Object.entries(settings.current.dice).filter(
        ([id, { path }]) => Number(id) !== table && path !== choice?.path,
      );
      const failure = settings.save({ dice: { ...Object.fromEntries(others), ...(choice && { [table]: choice }) } });
      if (!failure) dice.chosen(table);
      return failure;
    },

    pauseDice: ({ table, paused }) => dice.at(table)?.pause(paused),
    discardReading: ({ table }) => dice.discard(table),
  };
}
