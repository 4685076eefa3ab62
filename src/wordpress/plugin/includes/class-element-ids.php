<?php
/**
 * The id of each puzzle.
 *
 * @package FloodIt5x5
 */

namespace FloodIt5x5;

defined( 'ABSPATH' ) || exit;

/**
 * Saved runs and streaks are found by a puzzle's id, so an id names the post. It must also outlast
 * edits around the puzzle, and be the same however often a request renders the post.
 */
final class Element_Ids {
	/**
	 * How often each id has been given out: outside any post, then in each post being rendered.
	 *
	 * @var array<int, array<string, int>>
	 */
	private static array $counts = array( array() );

	/**
	 * The same for the names of the puzzles that belong to the whole site.
	 *
	 * @var array<string, int>
	 */
	private static array $site_counts = array();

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

	/** The id is such as flood-it-23-daily, and flood-it-23-daily-2 for that post's second. */
	public static function next( array $attributes ): Place {
		$depth = count( self::$counts ) - 1;
		$name  = self::name( $attributes );
		$post  = $depth > 0 || in_the_loop() ? (int) get_the_ID() : 'site';
		$id    = self::numbered( "flood-it-$post-$name", self::$counts[ $depth ] );

		// A block theme draws even its footer inside the loop, so there the id names whichever post is shown.
		if ( $depth > 0 || ( in_the_loop() && ! wp_is_block_theme() ) ) {
			return new Place( $id, $id, $post );
		}
		return new Place( $id, self::numbered( "flood-it-site-$name", self::$site_counts ), null );
	}

	/** Counts one more use of a name, and tells it from those before. */
	private static function numbered( string $name, array &$counts ): string {
		$counts[ $name ] = ( $counts[ $name ] ?? 0 ) + 1;
		return 1 === $counts[ $name ] ? $name : "$name-{$counts[ $name ]}";
	}

	/** A daily keeps its name when its size or difficulty changes, so readers keep their streaks. */
	private static function name( array $attributes ): string {
		$chosen = sanitize_key( $attributes['id'] ?? '' );
		if ( '' !== $chosen ) {
			return $chosen;
		}
		// These do not change the puzzle, so readers keep their runs.
		unset( $attributes['symbols'], $attributes['palette'], $attributes['step'], $attributes['highlight'], $attributes['storage-key'], $attributes['share-url'] );
		return is_daily_challenge( $attributes ) ? 'daily' : substr( md5( implode( '|', $attributes ) ), 0, 6 );
	}
}
