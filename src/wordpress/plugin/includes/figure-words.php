<?php
/**
 * A figure in words. The server has no engine, so it tells what the author wrote, and plays no move.
 *
 * @package FloodIt5x5
 */

namespace FloodIt5x5;

defined( 'ABSPATH' ) || exit;

const DEFAULT_BOARD = '01231/11320/20231/32102/13023';
const COLOR_LETTERS = 'BCGTVLPNWS';
/** Nobody would follow more colors than this in a sentence. */
const MOST_TILES_TOLD = 49;

function describe_figure( array $attributes, array $texts ): string {
	$mode  = keyword( $attributes, 'mode' );
	$own   = palette_names( $attributes['palette'] ?? '' );
	$names = array_replace( explode( ' ', $texts['colors'] ), $own );
	$rows  = isset( $attributes['seed'] ) ? array() : rows_of( $attributes['board'] ?? DEFAULT_BOARD );
	$width = isset( $attributes['seed'] ) ? (int) ( $attributes['size'] ?? 5 ) : count( $rows[0] ?? array() );
	$step  = isset( $attributes['step'] ) ? max( 0, (int) $attributes['step'] ) : null;
	$moves = 'diagram' === $mode && 0 === $step ? '' : $attributes['moves'] ?? ( 'replay' === $mode ? 'optimal' : '' );
	$ids   = move_ids( $moves, (bool) $own );

	$facts = array(
		'seed'      => $attributes['seed'] ?? '',
		'rows'      => rows_in_words( $rows, $names ),
		'board'     => $attributes['board'] ?? $attributes['size'] ?? '',
		'moves'     => $ids ? names_of( $ids, $names ) : route_in_words( $moves, $texts ),
		'step'      => $step && '' !== $moves ? (string) min( $step, count( $ids ) ?: $step ) : '',
		'highlight' => tiles_in_words( $attributes['highlight'] ?? '', $width, $texts ),
	);
	if ( $rows ) {
		$facts['board'] = '' === $facts['rows'] ? $width . '×' . count( $rows ) : '';
	}
	$sentences = array( $texts[ $mode ] );
	foreach ( array_filter( $facts, 'strlen' ) as $key => $fact ) {
		$sentences[] = sprintf( $texts[ $key ], $fact );
	}
	return implode( ' ', $sentences );
}

/** @return array<int, string> The names that a palette gives, by color id. */
function palette_names( string $palette ): array {
	$entries = preg_split( '/,|，|、/', preg_replace( '/\(?#\w+\)?/', '', $palette ) );
	return array_filter( array_map( fn( string $entry ) => trim( $entry, " \t\n:=-;" ), $entries ), 'strlen' );
}

/** @return int[] The color ids of a word of digits or letters. Empty for any other word. */
function ids_of( string $word ): array {
	$digits = strtr( strtoupper( $word ), COLOR_LETTERS, '0123456789' );
	return ctype_digit( $digits ) ? array_map( 'intval', str_split( $digits ) ) : array();
}

/** @return int[][] The rows of a game ID or of a plainly written board. Empty for any other notation. */
function rows_of( string $board ): array {
	if ( preg_match( '/^([1-9]\d?)x\d+:(\w+)/', preg_replace( '/\s/', '', $board ), $id ) ) {
		return array_chunk( ids_of( $id[2] ), (int) $id[1] );
	}
	$lines = preg_split( '#[/\n]#', trim( $board ) );
	$rows  = array_map( fn( string $line ) => ids_of( preg_replace( '/[\s,;|]/', '', $line ) ), $lines );
	return count( $rows ) > 1 && count( $rows[0] ) > 1 && 1 === count( array_unique( array_map( 'count', $rows ) ) ) ? $rows : array();
}

function names_of( array $ids, array $names ): string {
	return implode( ', ', array_map( fn( int $id ) => $names[ $id ], $ids ) );
}

function rows_in_words( array $rows, array $names ): string {
	if ( count( array_merge( ...$rows ) ) > MOST_TILES_TOLD ) {
		return '';
	}
	return implode( '; ', array_map( fn( array $row ) => names_of( $row, $names ), $rows ) );
}

/** @return int[] Empty for a route's name, and for the letters or names of a palette that renames the colors. */
function move_ids( string $moves, bool $is_renamed ): array {
	$english = explode( ' ', reader_texts( 'en' )['colors'] );
	$symbols = preg_replace( '/[^a-z\d]/i', '', str_ireplace( $english, array_keys( $english ), $moves ) );
	return $is_renamed && preg_match( '/[^\d\s,]/', $moves ) ? array() : ids_of( $symbols );
}

/** A route's name is explained. Any other text stays as it was written. */
function route_in_words( string $moves, array $texts ): string {
	$letters = fn( string $text ) => preg_replace( '/[^a-z]/', '', strtolower( $text ) );
	$found   = array_search( $letters( $moves ), array_map( $letters, ROUTE_NAMES ), true );
	return false === $found ? trim( $moves ) : $texts[ ROUTE_NAMES[ $found ] ];
}

function tiles_in_words( string $highlight, int $width, array $texts ): string {
	preg_match_all( '/\d+/', $highlight, $tiles );
	$place = fn( string $tile ) => sprintf( $texts['tile'], intdiv( (int) $tile, $width ) + 1, (int) $tile % $width + 1 );
	return implode( '; ', $width > 0 ? array_map( $place, $tiles[0] ) : $tiles[0] );
}
