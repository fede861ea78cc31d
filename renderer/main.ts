import './polyfills';
import { mount } from 'svelte';
import App from './App.svelte';
import { Screen } from './screen.svelte';
import { load } from './screens';
import { guardDoubleClicks } from './ui/double-click';
import './ui/theme.css';

const FONT_WAIT_MS = 300;
const RELOAD_MS = 3000;

async function start(): Promise<void> {
  const screen = new Screen();
  guardDoubleClicks();
  // A browser never retries a part that failed to load, and after an upgrade the old parts are gone.
  addEventListener('vite:preloadError', () => setInterval(() => screen.link.trouble ?? location.reload(), RELOAD_MS));
  if (screen.page !== 'console' ? screen.show === 'board' : window.knobel) void load[screen.page]();

  // A board that is laid out in a stand-in font has to be laid out again, so ours is worth a short wait.
  const fonts = [500, 700].map((weight) => document.fonts.load(`${weight} 1em "Barlow Condensed"`).catch(console.warn));
  await Promise.race([Promise.all(fonts), new Promise((resolve) => setTimeout(resolve, FONT_WAIT_MS))]);
  await screen.link.wording.ready;
  mount(App, { target: document.body, props: { screen } });
}

// The notice for an old browser has removed itself by now, if this one will do.
if (!document.getElementById('too-old')) void start();
