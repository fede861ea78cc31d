import './polyfills';
import { mount } from 'svelte';
import App from './App.svelte';
import { Screen } from './screen.svelte';
import { load } from './screens';
import { guardDoubleClicks } from './ui/double-click';
import './ui/theme.css';

const FONT_WAIT_MS = 300;

async function start(): Promise<void> {
  if (location.pathname === '/overlay') return (await load.overlay()).startOverlay();
  const screen = new Screen();
  guardDoubleClicks();
  addEventListener('vite:preloadError', () => screen.reloadOnceHostAnswers(), { once: true });
  if (screen.page !== 'console' ? screen.show === 'board' : window.knobel) void load[screen.page]();

  // Wait briefly for our font, to avoid laying out the board twice.
  const fonts = [500, 700].map((weight) => document.fonts.load(`${weight} 1em "Barlow Condensed"`).catch(console.warn));
  await Promise.race([Promise.all(fonts), new Promise((resolve) => setTimeout(resolve, FONT_WAIT_MS))]);
  await screen.link.wording.ready;
  mount(App, { target: document.body, props: { screen } });
}

// In a supported browser, the "too old" notice has already removed itself.
if (!document.getElementById('too-old')) void start();
