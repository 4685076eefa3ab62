<?php
/**
 * The markup of the block and the shortcode.
 *
 * @package FloodIt5x5
 */

namespace FloodIt5x5;

/** Renders the block flood-it-5x5/puzzle. */
function render_puzzle_block( array $given ): string {
	return render_puzzle( own_attributes( $given ), get_block_wrapper_attributes() );
}

/**
 * Renders [flood-it].
 *
 * @param array|string $given WordPress passes a string when there are no attributes.
 */
function render_shortcode( $given ): string {
	// By now wpautop has marked the line breaks in a board that was written as rows.
	$given = str_replace( "<br />\n", "\n", (array) $given );
	// An attribute with no value arrives as a numbered one.
	foreach ( array_filter( $given, 'is_int', ARRAY_FILTER_USE_KEY ) as $word ) {
		$given += array( strtolower( $word ) => '' );
	}
	return render_puzzle( own_attributes( $given ), 'class="wp-block-flood-it-5x5-puzzle"' );
}

/**
 * The element, or in a feed a link to it.
 *
 * @param array<string, string> $attributes The element's own.
 * @param string                $wrapper    The wrapper's attributes, already escaped.
 */
function render_puzzle( array $attributes, string $wrapper ): string {
	$locale = $attributes['lang'] ?? determine_locale();
	$texts  = reader_texts( $locale );
	if ( is_feed() ) {
		return sprintf( '<p><a href="%s">%s</a></p>', esc_url( (string) get_permalink() ), esc_html( $texts['feed_link'] ) );
	}

	enqueue_widget( $locale );
	$attributes['id']    = Element_Ids::next( $attributes );
	$attributes['style'] = placeholder_style( $attributes );
	return sprintf(
		'<div %s><flood-it-5x5%s><noscript>%s</noscript></flood-it-5x5></div>',
		$wrapper,
		attribute_markup( $attributes ),
		esc_html( $texts['no_script'] )
	);
}
