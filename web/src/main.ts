import './compat';
import { mount } from 'svelte';
import './ui/look/look.css';
import App from './shell/App.svelte';
import { takeSecret } from './shell/router.svelte';
import { loadWords } from './text';

async function start(): Promise<void> {
  const moved = takeSecret('moved');
  if (moved) (await import('./shell/alerts/newAddress')).takeTokens(moved);
  await loadWords();
  mount(App, { target: document.body });
}

// public/too-old.js sets this.
if (!document.documentElement.hasAttribute('data-too-old')) start();
