import path from 'node:path';
import logger from 'electron-log/node';
import { exists, readFile } from '../../files/disk';

const MAX_BYTES = 1_000_000;

export function logFile(data: string): string {
  return path.join(data, 'logs', 'knobel.log');
}

/** Copies every warning and error to a log file, keeping one older file. Returns a function that stops it. */
export function keepLog(data: string, opening: string): () => void {
  const log = logger.create({ logId: data });
  log.transports.console.level = false;
  log.transports.file.maxSize = MAX_BYTES;
  log.transports.file.resolvePathFn = () => logFile(data);
  log.info(opening);

  const { warn, error } = console;
  const copying =
    (level: 'warn' | 'error', print: typeof warn) =>
    (...told: unknown[]): void => {
      print(...told);
      log[level](...told);
    };
  Object.assign(console, { warn: copying('warn', warn), error: copying('error', error) });
  return () => Object.assign(console, { warn, error });
}

/** The older log followed by the current one. */
export function readLog(data: string): string {
  const file = logFile(data);
  return [file.replace(/log$/, 'old.log'), file]
    .map((each) => (exists(each) ? readFile(each).toString() : ''))
    .join('');
}
