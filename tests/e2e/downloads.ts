/** Saves what `start` downloads. The desktop app would ask where, in a dialog that no test can reach. */
export async function saveDownload({ electron, page }, file, start) {
  if (!electron) {
    const [download] = await Promise.all([page.waitForEvent('download'), start()]);
    await download.saveAs(file);
    return;
  }
  await electron.evaluate(({ session }, to) => {
    globalThis.downloaded = new Promise((resolve) => {
      session.defaultSession.once('will-download', (_, item) => {
        item.setSavePath(to);
        item.once('done', () => resolve());
      });
    });
  }, file);
  await start();
  await electron.evaluate(() => globalThis.downloaded);
}
