import fs from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { Host } from '../../electron/host/host';
import { openConf } from '../../electron/terminal/store';
import { parseRequest } from '../../protocol/parse';
import { commandOf } from '../engine/notation';
import { freshFolder } from './folder';

/** Anna is about to start the first round. */
export const START = ['new namibia Anna Ben Cleo', 'Anna starts'];
/** Ben takes both legs. */
export const WHOLE_GAME = [...START, 'Ben loses to 111', 'Ben loses to 111'];

/** A step is a string in the engine tests' notation, or a command. */
export const commandAt = ({ players }, step) =>
  typeof step === 'string'
    ? commandOf(
        step,
        players.map(({ name }) => name),
      )
    : step;

export const linesOf = (file) => fs.readFileSync(file, 'utf8').trimEnd().split('\n').map(JSON.parse);

/** A real host on a real folder, which can be stopped and started again. */
export class Pub {
  host = null;

  constructor(data = freshFolder()) {
    this.data = data;
    this.settingsFile = path.join(data, 'settings.json');
    this.settingsCopy = path.join(data, 'settings-copy.json');
    this.inventory = path.join(data, 'inventory.jsonl');
    this.start();
    onTestFinished(() => this.stop());
  }

  start() {
    this.host = new Host({ data: this.data, openStore: openConf });
  }

  stop() {
    this.host?.dice.stop();
    this.host?.close();
    this.host = null;
  }

  /** `meanwhile` runs while no host has the folder. */
  restart(meanwhile) {
    this.stop();
    meanwhile?.();
    this.start();
    return this;
  }

  /** As the app starts: with a backup's settings to fall back on. */
  async reopen(meanwhile) {
    this.stop();
    meanwhile?.();
    this.host = await Host.open({ data: this.data, openStore: openConf });
    return this;
  }

  get view() {
    return this.host.tables.view(1);
  }

  get notices() {
    return this.host.venue.notices;
  }

  /** The answer to one step, or its failure. */
  send(step, carried = {}, table = 1) {
    const request = parseRequest({ ...commandAt(this.host.tables.view(table), step), ...carried });
    return 'code' in request ? request : this.host.scoring.submit(table, request);
  }

  /** A refused step fails the test. */
  playAt(table, ...steps) {
    for (const step of steps) {
      const answer = this.send(step, {}, table);
      if ('code' in answer) throw new Error(`${JSON.stringify(step)} was refused: ${JSON.stringify(answer)}`);
    }
    return this;
  }

  play(...steps) {
    return this.playAt(1, ...steps);
  }

  journal(game, table = 1) {
    return path.join(this.data, 'tables', String(table), `${String(game).padStart(6, '0')}.jsonl`);
  }
}
