<?php
/**
 * Where a puzzle is published.
 *
 * @package FloodIt5x5
 */

namespace FloodIt5x5;

defined( 'ABSPATH' ) || exit;

/** A puzzle belongs to a post or to the whole site, whichever page shows it. */
final class Place {
	/** The element's id. */
	public string $id;

	/** The same on every page that shows the puzzle. */
	private string $name;

	/** Null in a header, a footer or a sidebar. */
	private ?int $post;

	public function __construct( string $id, string $name, ?int $post ) {
		$this->id   = $id;
		$this->name = $name;
		$this->post = $post;
	}

	/** Sites in two folders of one host share a browser's storage, so the key names the folder. */
	public function storage_key(): string {
		$folder = untrailingslashit( (string) wp_parse_url( get_option( 'home' ), PHP_URL_PATH ) );
		return "wordpress$folder/$this->name";
	}

	public function share_url(): string {
		return $this->post ? (string) get_permalink( $this->post ) : home_url( '/' );
	}

	public function user_can_edit(): bool {
		return $this->post ? current_user_can( 'edit_post', $this->post ) : current_user_can( 'edit_theme_options' );
	}
}
