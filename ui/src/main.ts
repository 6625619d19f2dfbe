import { mount } from 'svelte';
// Before any component, whose own styles must win a tie.
import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';
import App from './App.svelte';
import { guardDoubleTaps } from './kit/double-tap';

guardDoubleTaps();
mount(App, { target: document.body });
