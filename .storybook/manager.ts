import { addons } from 'storybook/manager-api';

// Under the story, the panel would hide the palette on a laptop.
addons.setConfig({ panelPosition: 'right' });
