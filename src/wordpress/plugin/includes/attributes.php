<?php
/**
 * From what an author wrote to the attributes of the element.
 *
 * @package FloodIt5x5
 */

namespace FloodIt5x5;

defined( 'ABSPATH' ) || exit;

/** The element judges their values, and shows the author what is wrong. */
const TEXT_ATTRIBUTES = array( 'board', 'seed', 'size', 'colors', 'difficulty', 'limit', 'slack', 'mode', 'moves', 'step', 'highlight', 'symbols', 'palette', 'storage-key', 'share-url', 'lang', 'id' );

const ROUTE_NAMES = array( 'optimal', 'largest-region', 'commonest-color' );

/** Later filters would take brackets for shortcodes, and line breaks for paragraphs. */
const FILTER_PROOF = array(
	'['  => '&#091;',
	']'  => '&#093;',
	"\n" => '&#010;',
);

/**
 * Keeps the element's own attributes, and drops the blank ones.
 *
 * @return array<string, string>
 */
function own_attributes( array $given ): array {
	$own = array();
	foreach ( TEXT_ATTRIBUTES as $name ) {
		$value = $given[ $name ] ?? '';
		if ( is_scalar( $value ) && '' !== trim( (string) $value ) ) {
			$own[ $name ] = (string) $value;
		}
	}
	// As in HTML, persist="" is on.
	$persist = $given['persist'] ?? false;
	if ( '' === $persist || filter_var( $persist, FILTER_VALIDATE_BOOLEAN ) || 'persist' === $persist ) {
		$own['persist'] = '';
	}
	return $own;
}

/** An attribute that is one of a few words, as the element reads it. */
function keyword( array $attributes, string $name ): string {
	return strtolower( trim( $attributes[ $name ] ?? '' ) );
}

/** Whether it is the kind of puzzle that has a date and a streak. */
function is_daily_challenge( array $attributes ): bool {
	return 'daily' === keyword( $attributes, 'seed' ) && in_array( keyword( $attributes, 'mode' ), array( '', 'challenge' ), true );
}

/** The attributes as they stand in a tag. */
function attribute_markup( array $attributes ): string {
	$markup = '';
	foreach ( $attributes as $name => $value ) {
		$markup .= sprintf( ' %s="%s"', $name, strtr( esc_attr( $value ), FILTER_PROOF ) );
	}
	return $markup;
}
