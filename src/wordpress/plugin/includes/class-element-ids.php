<?php
/**
 * The id of each puzzle.
 *
 * @package FloodIt5x5
 */

namespace FloodIt5x5;

/**
 * A saved run and a streak belong to a path and an id, and /?p=23 has the path of every other post.
 * So an id names the post. It must also outlast edits around the puzzle, and be the same however
 * often a request renders the post.
 */
final class Element_Ids {
	/**
	 * How often each id has been given out: outside any post, then in each post being rendered.
	 *
	 * @var array<int, array<string, int>>
	 */
	private static array $counts = array( array() );

	/**
	 * Starts a fresh count. A post may list other posts, so counts nest.
	 *
	 * @param mixed $content Passed on as it is.
	 * @return mixed
	 */
	public static function enter_post( $content ) {
		self::$counts[] = array();
		return $content;
	}

	/**
	 * Goes back to the count before.
	 *
	 * @param mixed $content Passed on as it is.
	 * @return mixed
	 */
	public static function leave_post( $content ) {
		array_pop( self::$counts );
		return $content;
	}

	/** Such as flood-it-23-daily, and flood-it-23-daily-2 for that post's second. */
	public static function next( array $attributes ): string {
		$depth = count( self::$counts ) - 1;
		$post  = $depth > 0 || in_the_loop() ? (int) get_the_ID() : 'site';
		$id    = "flood-it-$post-" . self::name( $attributes );
		$count = ( self::$counts[ $depth ][ $id ] ?? 0 ) + 1;

		self::$counts[ $depth ][ $id ] = $count;
		return 1 === $count ? $id : "$id-$count";
	}

	/** A daily keeps its name when its size or difficulty changes, so readers keep their streaks. */
	private static function name( array $attributes ): string {
		$chosen = sanitize_key( $attributes['id'] ?? '' );
		if ( '' !== $chosen ) {
			return $chosen;
		}
		// These change only the drawing, so readers keep their runs.
		unset( $attributes['step'], $attributes['symbols'], $attributes['highlight'] );
		return is_daily_challenge( $attributes ) ? 'daily' : substr( md5( implode( '|', $attributes ) ), 0, 6 );
	}
}
