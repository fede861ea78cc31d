import { mount } from 'svelte';
import App from './App.svelte';
import { Screen } from './screen.svelte';
import './ui/theme.css';

mount(App, { target: document.body, props: { screen: new Screen() } });
