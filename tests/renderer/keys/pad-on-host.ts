import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import Conf from 'conf';
import { onTestFinished, vi } from 'vitest';
import { Host } from '../../../electron/host/host';
import { openSession } from '../../../electron/host/session';
import { OPERATOR } from '../../../protocol/roles';
import { Pad } from '../../../renderer/keys/pad.svelte';
import { Link } from '../../../renderer/link/link.svelte';
import { commandOf } from '../../engine/notation';

const tick = () => new Promise((resolve) => process.nextTick(resolve));

/** A pad on a real host. Answers arrive a moment later, as over a wire, so that typed keys have to queue. */
export async function padOnHost(...steps) {
  const data = fs.mkdtempSync(path.join(os.tmpdir(), 'knobel-pad-'));
  const host = new Host({ data, openStore: ({ name, ...options }) => new Conf({ configName: name, ...options }) });
  onTestFinished(() => {
    host.close();
    fs.rmSync(data, { recursive: true });
  });

  const link = new Link(1, (line) => {
    const session = openSession(host, OPERATOR, (message) => queueMicrotask(() => line.received(message)));
    queueMicrotask(() => line.opened((call) => session.receive(JSON.parse(JSON.stringify(call)))));
  });
  const calls = vi.spyOn(link, 'call');
  /** Waits for the answer to every call, and to those that the answers lead to. */
  const settle = async () => {
    for (let answered = -1; answered < calls.mock.results.length; await tick()) {
      answered = calls.mock.results.length;
      await Promise.all(calls.mock.results.map(({ value }) => value));
    }
  };
  const signals = [];
  const pad = new Pad(link, { page: 'board', interrupt: () => {}, signal: (what) => signals.push(what) });
  let clock = 0;

  /** Enters commands in the engine tests' notation, as another screen would. */
  const elsewhere = async (...commands) => {
    for (const step of commands) {
      const answer = host.scoring.submit(1, { command: typeof step === 'string' ? commandOf(step) : step });
      if ('code' in answer) throw new Error(`${JSON.stringify(step)} was refused: ${answer.code}`);
    }
    await settle();
  };
  await link.wording.ready;
  await tick();
  await elsewhere(...steps);

  return {
    host,
    pad,
    signals,
    elsewhere,
    /** Types at once, a tenth of a second apart by the keys' own clock. `⏎` is Enter, `…` is a look at the board; spaces are for reading. */
    type: async (keys) => {
      for (const key of keys.replaceAll(' ', ''))
        if (key === '…') clock += 2000;
        else pad.press(key === '⏎' ? 'Enter' : key, (clock += 100));
      await settle();
      clock += 2000;
    },
    view: () => host.tables.view(1),
    last: () => host.tables.view(1).undo.command,
    prompt: () => pad.promptAt(pad.scene),
  };
}

export const NAMIBIA = ['new namibia Anna Ben Cleo', '1 starts'];
