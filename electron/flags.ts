import { isIPv4 } from 'node:net';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { USUAL_PORT } from '../protocol/limits';
import { terminal } from '../text/terminal';
import { temporaryFolder } from './files/disk';
import { dataFolder } from './host/folder/location';

export const DATA = [
  '--data <dir>',
  'the folder for games and settings (default: KNOBEL_DATA, or the usual place)',
] as const;

export function between(least: number, most: number, what: string): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(terminal.notInRange(what, least, most));
  };
}

function networkAddress(value: string): string {
  if (isIPv4(value) && value !== '0.0.0.0' && value !== '127.0.0.1') return value;
  throw new InvalidArgumentError(terminal.notOwnAddress);
}

/** The flags that the desktop app and `knobel serve` share. They give `RunOptions`. */
export function withRunFlags(command: Command): Command {
  return command
    .option(
      '--port <n>',
      `the port to listen on; 0 picks a free one (default: ${USUAL_PORT}, if free)`,
      between(0, 65535, 'A port'),
    )
    .option(...DATA)
    .option('--lan', 'let other devices on the network watch, and score once paired')
    .option('--lan-address <ip>', 'when sharing, use only this address of the PC', networkAddress)
    .option('--dice <port>', 'a serial port whose dice feed table 1')
    .option('--kiosk', 'keep the settings behind the PIN, and on the desktop fill the screen')
    .addOption(
      new Option('--demo [what]', 'show a game or an event playing itself, in a throwaway folder')
        .choices(['game', 'event'])
        .preset('game'),
    );
}

export interface RunOptions {
  readonly data?: string;
  readonly demo?: 'game' | 'event';
  readonly dice?: string;
  readonly kiosk?: boolean;
  readonly lan?: boolean;
  readonly lanAddress?: string;
  readonly port?: number;
}

/** A demo never touches real games. */
export function chooseData({ data, demo }: RunOptions): string {
  return demo ? temporaryFolder('knobel-demo-') : dataFolder(data);
}
