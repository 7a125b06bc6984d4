import './compat';
import { mount } from 'svelte';
import './ui/look/look.css';
import App from './shell/App.svelte';

// public/too-old.js sets this.
if (!document.documentElement.hasAttribute('data-too-old')) mount(App, { target: document.body });
