import { z } from 'zod';
import { listPorts } from './serial/ports';
import { causeOf } from '../files/errors';
import { isFailure } from '../../protocol/failure';
import { mayOperate } from '../../protocol/roles';
import { diceChoice } from '../../protocol/dice';
import { flag, table } from '../../protocol/fields';
import { call, scorer, type Handlers } from '../host/handlers';

export const DICE_CALLS: Handlers<'dicePorts' | 'diceDevices' | 'setDice' | 'pauseDice' | 'discardReading'> = {
  dicePorts: call(z.object({}), mayOperate, () =>
    listPorts().then(
      (ports) => ({ ports }),
      (error: unknown) => ({ code: 'no-port-list', cause: causeOf(error) }) as const,
    ),
  ),

  diceDevices: call(z.object({}), mayOperate, ({ host }) => ({
    devices: host.dice.all.map(({ table, choice, status, monitor }) => ({ table, choice, status, monitor })),
  })),

  setDice: call(z.object({ table, choice: diceChoice.nullable() }), mayOperate, ({ host }, input) => {
    // A port feeds one table, so choosing it here takes it from any other.
    const others = Object.entries(host.settings.dice).filter(
      ([id, { path }]) => Number(id) !== input.table && path !== input.choice?.path,
    );
    const venue = host.changeSettings({
      dice: { ...Object.fromEntries(others), ...(input.choice && { [input.table]: input.choice }) },
    });
    if (!isFailure(venue)) host.dice.chosen(input.table);
    return venue;
  }),

  pauseDice: call(z.object({ table, paused: flag }), scorer, ({ host }, input) => {
    host.dice.at(input.table)?.pause(input.paused);
    return {};
  }),

  discardReading: call(z.object({ table }), scorer, ({ host }, input) => {
    host.dice.at(input.table)?.discard();
    return {};
  }),
};
