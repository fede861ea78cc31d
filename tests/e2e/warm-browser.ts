const OPTIONS = { viewport: { width: 1280, height: 800 }, locale: 'en-GB' };

/**
 * A page opens in half the time in a process that has compiled its script before. So a worker's tests share a context and
 * a port, while each has its own pages, host and data. The pages keep nothing in the browser; phones, which do, are apart.
 */
export class WarmBrowser {
  /** Any free one, until a host has been given it. */
  port = 0;
  #browser;
  /** An idle page, which keeps the process alive from test to test. */
  #keeper = null;

  constructor(browser) {
    this.#browser = browser;
  }

  /** Gives a context for a host's pages, and what to call to close them. */
  async lend(origin, locale = OPTIONS.locale) {
    this.port = Number(new URL(origin).port);
    if (locale !== OPTIONS.locale) {
      const context = await this.#browser.newContext({ ...OPTIONS, locale });
      return { context, giveBack: () => context.close() };
    }
    if (!this.#keeper) {
      this.#keeper = await (await this.#browser.newContext(OPTIONS)).newPage();
      await this.#keeper.goto(`${origin}/api/tables/1`);
      await this.#keeper.setContent('This is not the page under test, but the idle one of warm-browser.ts.');
    }
    return { context: this.#keeper.context(), giveBack: () => this.#clear() };
  }

  async #clear() {
    const keeper = this.#keeper;
    if (!keeper) return;
    for (const page of keeper.context().pages()) if (page !== keeper) await page.close();
    // A fake clock belongs to the whole context, and can't be taken out again.
    if (await keeper.evaluate(() => String(setTimeout).includes('[native code]'))) return;
    await keeper.context().close();
    this.#keeper = null;
  }
}
