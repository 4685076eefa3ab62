<?php
/**
 * What a feed or an excerpt gets, since neither runs a script.
 *
 * @package FloodIt5x5
 */

namespace FloodIt5x5;

defined( 'ABSPATH' ) || exit;

/** A link to the post, after a figure's description. */
function feed_paragraph( array $attributes ): string {
	$texts = reader_texts( $attributes['lang'] ?? determine_locale() );
	$words = in_array( keyword( $attributes, 'mode' ), array( 'diagram', 'replay' ), true ) ? describe_figure( $attributes, $texts ) : '';
	return sprintf( '<p>%s</p>', ltrim( strtr( esc_html( $words ), FILTER_PROOF ) . ' ' . post_link( $texts ) ) );
}

function post_link( array $texts ): string {
	return sprintf( '<a href="%s">%s</a>', esc_url( (string) get_permalink() ), esc_html( $texts['open'] ) );
}

/**
 * WordPress leaves blocks and shortcodes out of an excerpt.
 *
 * @param mixed $excerpt As HTML.
 * @return mixed
 */
function mention_puzzle( $excerpt ) {
	$post = get_post();
	if ( ! is_string( $excerpt ) || ! $post || post_password_required( $post ) || ! has_puzzle( $post->post_content ) ) {
		return $excerpt;
	}
	// In the post's own page, the puzzle is right there.
	if ( is_singular() && get_queried_object_id() === $post->ID ) {
		return $excerpt;
	}
	$texts = reader_texts( determine_locale() );
	return sprintf( '%s <p class="flood-it-5x5-mention">%s %s</p>', $excerpt, esc_html( $texts['has_puzzle'] ), post_link( $texts ) );
}

/** A shortcode in double brackets is only shown. The puzzle may also be in a synced pattern. */
function has_puzzle( string $content ): bool {
	preg_match_all( '/<!-- wp:block \{[^}]*"ref":(\d+)/', $content, $patterns );
	foreach ( $patterns[1] as $id ) {
		$content .= get_post_field( 'post_content', (int) $id, 'raw' );
	}
	return has_block( 'flood-it-5x5/puzzle', $content ) || preg_match( '/(?<!\[)\[flood-it(?![\w-])/', $content );
}
