<?php
/**
 * Plugin Name:       Flood-It
 * Description:       A Flood-It puzzle whose move limit is proven by search, as a block and as the shortcode [flood-it].
 * Version:           {version}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * License URI:       https://opensource.org/license/mit
 * Text Domain:       flood-it-5x5
 *
 * @package FloodIt5x5
 */

namespace FloodIt5x5;

defined( 'ABSPATH' ) || exit;

const PLUGIN_FILE = __FILE__;

require_once __DIR__ . '/includes/assets.php';
require_once __DIR__ . '/includes/attributes.php';
require_once __DIR__ . '/includes/class-element-ids.php';
require_once __DIR__ . '/includes/class-place.php';
require_once __DIR__ . '/includes/class-shortcode.php';
require_once __DIR__ . '/includes/feed.php';
require_once __DIR__ . '/includes/figure-words.php';
require_once __DIR__ . '/includes/placeholder.php';
require_once __DIR__ . '/includes/render.php';
require_once __DIR__ . '/includes/shortcode-text.php';
require_once __DIR__ . '/includes/texts.php';

/** Registers the block and the shortcode. */
function register(): void {
	register_assets();
	register_block_type( __DIR__, array( 'render_callback' => __NAMESPACE__ . '\render_puzzle_block' ) );
	add_shortcode( Shortcode::TAG, array( Shortcode::class, 'render' ) );
}

add_action( 'init', __NAMESPACE__ . '\register' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\give_scripts_to_editor' );
add_filter( 'the_content', array( Element_Ids::class, 'enter_post' ), PHP_INT_MIN );
add_filter( 'the_content', array( Element_Ids::class, 'leave_post' ), PHP_INT_MAX );
add_filter( 'pre_do_shortcode_tag', array( Shortcode::class, 'note_text' ), 10, 4 );
// Not get_the_excerpt, whose text also goes where no link can, as in a page's description.
add_filter( 'the_excerpt', __NAMESPACE__ . '\mention_puzzle', 20 );
add_filter( 'the_excerpt_rss', __NAMESPACE__ . '\mention_puzzle', 20 );
add_filter( 'render_block_core/post-excerpt', __NAMESPACE__ . '\mention_puzzle' );
// After do_blocks, and before wptexturize.
add_filter( 'the_content', __NAMESPACE__ . '\space_after_name', 9 );
add_filter( 'widget_text_content', __NAMESPACE__ . '\space_after_name', 9 );
add_filter( 'widget_block_content', __NAMESPACE__ . '\space_after_name', 9 );
