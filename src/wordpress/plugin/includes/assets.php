<?php
/**
 * The scripts and the style sheet. Optimizer plugins leave a file named .min.js alone, and some would break this one.
 *
 * @package FloodIt5x5
 */

namespace FloodIt5x5;

defined( 'ABSPATH' ) || exit;

/** A file's address. It changes when the plugin is replaced, so no reader keeps an old copy. */
function asset_url( string $file ): string {
	return add_query_arg( 'ver', filemtime( asset_path( $file ) ), plugins_url( $file, PLUGIN_FILE ) );
}

/** A file's place on the server. */
function asset_path( string $file ): string {
	return plugin_dir_path( PLUGIN_FILE ) . $file;
}

/** Registers the handles that block.json names. */
function register_assets(): void {
	wp_register_style( 'flood-it-5x5', asset_url( 'style.css' ), array(), null );
	// With a path, WordPress writes so small a sheet into the page.
	wp_style_add_data( 'flood-it-5x5', 'path', asset_path( 'style.css' ) );

	$packages = array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-data', 'wp-element', 'wp-i18n', 'wp-plugins' );
	wp_register_script( 'flood-it-5x5-editor', asset_url( 'editor.min.js' ), $packages, null, true );
	wp_set_script_translations( 'flood-it-5x5-editor', 'flood-it-5x5' );
}

/** The language of a locale or tag: "de" for de_CH or de-CH. */
function language_of( string $locale ): string {
	return preg_match( '/^[a-z]+/', strtolower( $locale ), $match ) ? $match[0] : 'en';
}

/**
 * The addresses of a widget's scripts, by handle. The language comes first, so English never flashes.
 *
 * @return array<string, string>
 */
function widget_scripts( string $locale ): array {
	$language = language_of( $locale );
	$file     = "lang/$language.min.js";
	$scripts  = file_exists( asset_path( $file ) ) ? array( "flood-it-5x5-$language" => asset_url( $file ) ) : array();
	return $scripts + array( 'flood-it-5x5' => asset_url( 'flood-it-5x5.min.js' ) );
}

/** Called for each puzzle drawn, so a page with none loads no script. */
function enqueue_widget( string $locale ): void {
	wp_enqueue_style( 'flood-it-5x5' );
	foreach ( widget_scripts( $locale ) as $handle => $url ) {
		wp_enqueue_script( $handle, $url, array(), null, true );
	}
}

/** The preview loads these itself, since the editor may draw it in a frame. */
function give_scripts_to_editor(): void {
	$urls = wp_json_encode( array_values( widget_scripts( determine_locale() ) ) );
	wp_add_inline_script( 'flood-it-5x5-editor', "var floodIt5x5Scripts = $urls;", 'before' );
}
