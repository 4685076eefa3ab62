<?php
/**
 * The markup of a puzzle.
 *
 * @package FloodIt5x5
 */

namespace FloodIt5x5;

defined( 'ABSPATH' ) || exit;

/** Renders the block flood-it-5x5/puzzle. */
function render_puzzle_block( array $given ): string {
	$attributes = own_attributes( $given );
	if ( is_feed() ) {
		return feed_paragraph( $attributes );
	}
	$puzzle = render_puzzle( $attributes, Element_Ids::next( $attributes ), $given['unknownWords'] ?? array() );
	return sprintf( '<div %s>%s</div>', get_block_wrapper_attributes(), $puzzle );
}

/**
 * The element, after a note for those who can correct it.
 *
 * @param array<string, string> $attributes The element's own.
 * @param string[]              $unknown    The words of a shortcode that were not understood.
 */
function render_puzzle( array $attributes, Place $place, array $unknown ): string {
	$locale = $attributes['lang'] ?? determine_locale();
	enqueue_widget( $locale );
	$attributes['id']    = $place->id;
	$attributes['style'] = placeholder_style( $attributes );

	$attributes += array(
		'storage-key' => $place->storage_key(),
		'share-url'   => $place->share_url(),
	);
	return sprintf(
		'%s<flood-it-5x5%s><noscript>%s</noscript></flood-it-5x5>',
		$unknown && $place->user_can_edit() ? unknown_words_note( $unknown ) : '',
		attribute_markup( $attributes ),
		esc_html( reader_texts( $locale )['no_script'] )
	);
}

/** In code elements, whose quotes WordPress leaves as they were typed. */
function unknown_words_note( array $words ): string {
	$quoted = array_map( fn( string $word ) => '<code>' . strtr( esc_html( $word ), FILTER_PROOF ) . '</code>', $words );
	/* translators: %s: a list of words from a shortcode. */
	$text = esc_html__( 'Flood-It did not understand %s. Check the spelling, and that each value is in quotes. Readers do not see this note.', 'flood-it-5x5' );
	return '<span class="flood-it-5x5-note" role="note">' . sprintf( $text, implode( ', ', $quoted ) ) . '</span>';
}
