// Uses dist/flood-it-5x5-wordpress.zip in Debian's WordPress, as an Administrator, an Author and a
// reader. Each step builds on the ones before. Set SCREENSHOTS to a folder to keep pictures, and
// WORDPRESS to the folder of another version to run that.
import './steps/publishing.js';
import './steps/block.js';
import './steps/attributes.js';
import './steps/typing.js';
import './steps/layout.js';
import './steps/ids.js';
import './steps/streaks.js';
import './steps/logs.js';
