// The entry of dist/flood-it-5x5.js. It exports nothing, so the script claims no global name.
import './index.js';
