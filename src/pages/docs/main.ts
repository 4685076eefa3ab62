import { followReading } from './contents.js';
import { handleCopyButtons } from './copy.js';
import { listenToExamples } from './frames.js';
import { handleMenus } from './menus.js';

listenToExamples();
addEventListener('DOMContentLoaded', () => {
  handleCopyButtons();
  handleMenus();
  followReading();
});
