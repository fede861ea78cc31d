import { mount } from 'svelte';
import { Link } from '../link/link.svelte';
import { connect, tableAsked } from '../link/transport';
import OverlayPage from './OverlayPage.svelte';

export async function startOverlay(): Promise<void> {
  Object.assign(document.documentElement.style, { background: 'transparent', colorScheme: 'normal' });
  const link = new Link(tableAsked(), connect, navigator.languages);
  await link.wording.ready;
  mount(OverlayPage, { target: document.body, props: { link } });
}
