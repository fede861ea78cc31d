import { mount } from 'svelte';
import App from './App.svelte';
import { Screen } from './screen.svelte';
import './ui/theme.css';

const screen = new Screen();

// A board that is laid out in a stand-in font has to be laid out again.
await Promise.all([500, 700].map((weight) => document.fonts.load(`${weight} 1em "Barlow Condensed"`))).catch(
  console.warn,
);
mount(App, { target: document.body, props: { screen } });
