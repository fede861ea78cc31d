import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const hasSocat = process.platform !== 'win32' && spawnSync('socat', ['-V']).status === 0;

// Playwright loads this file too, so it asks nothing of Vitest.
if (!hasSocat && process.env.KNOBEL_REQUIRE_SOCAT === '1') throw new Error('The serial dice tests need socat.');

/** A device on a real pseudo-terminal, plugged in. What is sent before its port is opened is lost, as on a wire. */
export async function pretendDice() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'knobel-dice-'));
  const link = path.join(folder, 'dice');
  let socat = null;

  const plugIn = async () => {
    if (socat) return;
    const started = spawn('socat', ['-u', 'STDIN', `PTY,link=${link},rawer`], { stdio: ['pipe', 'ignore', 'inherit'] });
    socat = started;
    await once(started, 'spawn');
    // An unplug may cut a write short.
    started.stdin.on('error', () => undefined);
    while (!fs.existsSync(link)) {
      if (started.exitCode !== null) throw new Error('socat could not make a pseudo-terminal.');
      await sleep(10);
    }
  };

  const unplug = async () => {
    const ending = socat;
    socat = null;
    // The system gives a terminal's number to the next who asks, so the link must not outlive it.
    fs.rmSync(link, { force: true });
    if (ending?.kill('SIGKILL')) await once(ending, 'exit');
  };

  await plugIn();
  return {
    path: link,
    /** Sends exactly `text`, so end each line yourself. Resolves once there is room for more. */
    send: (text) => new Promise((resolve) => (socat ? socat.stdin.write(text, () => resolve()) : resolve())),
    unplug,
    plugIn,
    close: async () => {
      await unplug();
      fs.rmSync(folder, { recursive: true, force: true });
    },
  };
}
