import './polyfills';
import { mount } from 'svelte';
import App from './App.svelte';
import { Screen } from './screen.svelte';
import { guardDoubleClicks } from './ui/double-click';
import './ui/theme.css';

const FONT_WAIT_MS = 300;

async function start(): Promise<void> {
  const screen = new Screen();
  guardDoubleClicks();

  // A board that is laid out in a stand-in font has to be laid out again, so ours is worth a short wait.
  const fonts = [500, 700].map((weight) => document.fonts.load(`${weight} 1em "Barlow Condensed"`).catch(console.warn));
  await Promise.race([Promise.all(fonts), new Promise((resolve) => setTimeout(resolve, FONT_WAIT_MS))]);
  mount(App, { target: document.body, props: { screen } });
}

// The notice for an old browser has removed itself by now, if this one will do.
if (!document.getElementById('too-old')) void start();
