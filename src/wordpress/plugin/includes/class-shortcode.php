<?php
/**
 * The shortcode [flood-it].
 *
 * @package FloodIt5x5
 */

namespace FloodIt5x5;

defined( 'ABSPATH' ) || exit;

/** WordPress hands a shortcode only its own reading of the text, so the text is noted on the way. */
final class Shortcode {
	public const TAG = 'flood-it';

	/** What follows the name in the shortcode that is about to be rendered. */
	private static string $text = '';

	/**
	 * Filters pre_do_shortcode_tag.
	 *
	 * @param mixed        $output Passed on as it is.
	 * @param array|string $given  Unused.
	 * @return mixed
	 */
	public static function note_text( $output, string $tag, $given, array $match ) {
		self::$text = self::TAG === $tag ? $match[3] : '';
		return $output;
	}

	/**
	 * A span, since a div would end the paragraph that the shortcode is in.
	 *
	 * @param array|string $given WordPress passes a string when there are no attributes.
	 */
	public static function render( $given ): string {
		$plain                   = self::plain_reading( (array) $given );
		list( $typed, $unknown ) = read_shortcode( self::$text );
		self::$text              = '';

		$attributes = own_attributes( $typed + $plain );
		if ( is_feed() ) {
			return feed_paragraph( $attributes );
		}
		// Published ids follow WordPress's reading. They are counted in order, so one that moved would move others.
		$place = Element_Ids::next( own_attributes( $plain ) );
		return sprintf( '<span class="wp-block-flood-it-5x5-puzzle">%s</span>', render_puzzle( $attributes, $place, $unknown ) );
	}

	/** The attributes as WordPress reads them. */
	private static function plain_reading( array $given ): array {
		// By now wpautop has marked the line breaks in a board that was written as rows.
		$given = str_replace( "<br />\n", "\n", $given );
		// An attribute with no value arrives as a numbered one.
		foreach ( array_filter( $given, 'is_int', ARRAY_FILTER_USE_KEY ) as $word ) {
			$given += array( strtolower( $word ) => '' );
		}
		return $given;
	}
}
