// The entry of dist/flood-it-5x5.js. It exports nothing, so the script claims no global name.
// The styles come first because gzip packs them better apart from the code.
import './view/styles/index.js';
import './index.js';
