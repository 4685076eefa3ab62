// Uses dist/flood-it-5x5-wordpress.zip in Debian's WordPress, as an Administrator, an Author and a
// reader. Each step builds on the ones before. Set SCREENSHOTS to a folder to keep pictures, and
// WORDPRESS to the folder of another version to run that.
import './wordpress/steps/publishing.js';
import './wordpress/steps/block.js';
import './wordpress/steps/attributes.js';
import './wordpress/steps/typing.js';
import './wordpress/steps/layout.js';
import './wordpress/steps/ids.js';
import './wordpress/steps/streaks.js';
import './wordpress/steps/logs.js';
