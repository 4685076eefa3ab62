<?php
/**
 * The room that style.css holds for a widget until its script has run.
 *
 * @package FloodIt5x5
 */

namespace FloodIt5x5;

defined( 'ABSPATH' ) || exit;

/**
 * Height over width, and the number of colors. An unusual notation is taken for a square.
 *
 * @return array{0: float, 1: int}
 */
function board_shape( array $attributes ): array {
	$board = keyword( $attributes, 'board' );
	$size  = keyword( $attributes, '' === $board ? 'size' : 'board' );
	$tiles = preg_replace( '/[^a-z\d]/', '', $board );
	$rows  = count( preg_split( '#\s*[/\n]\s*#', $board, -1, PREG_SPLIT_NO_EMPTY ) );
	$ratio = 1.0;

	if ( preg_match( '/^([1-9]\d?)\s*x\s*(\d+)(?::(\d+)|$)/', $size, $match ) ) {
		$ratio = $match[2] / $match[1];
		$tiles = $match[3] ?? '';
	} elseif ( $rows > 1 && '' !== $tiles ) {
		$ratio = $rows * $rows / strlen( $tiles );
	}
	$colors = '' === $board ? (int) ( $attributes['colors'] ?? 4 ) : count( count_chars( $tiles, 1 ) );
	// A tall board is drawn narrower, within a square.
	return array( min( $ratio, 1.0 ), $colors );
}

/** The pixels that a widget in one column needs besides its board. */
function controls_height( array $attributes, int $colors ): int {
	$moves   = keyword( $attributes, 'moves' );
	$caption = in_array( $moves, ROUTE_NAMES, true ) ? 19 : 0;
	$figures = array(
		'diagram' => '' === $moves ? 0 : 36 + $caption,
		'replay'  => 141,
	);
	$game    = 237 + ( $colors > 5 ? 50 : 0 ) + ( is_daily_challenge( $attributes ) ? 50 : 0 );
	return $figures[ keyword( $attributes, 'mode' ) ] ?? $game;
}

/** The custom properties that style.css reads. */
function placeholder_style( array $attributes ): string {
	list( $ratio, $colors ) = board_shape( $attributes );
	return sprintf( '--board-ratio:%.3F;--controls-height:%dpx', $ratio, controls_height( $attributes, $colors ) );
}
