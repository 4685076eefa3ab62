<?php
// Keeps the throwaway site to itself: no mail, no request and no update check.
add_filter( 'pre_wp_mail', '__return_false' );
add_filter( 'pre_http_request', fn() => new WP_Error( 'offline', 'This site makes no requests.' ) );
remove_action( 'admin_init', '_maybe_update_core' );
foreach ( array( 'plugins', 'themes' ) as $kind ) {
	remove_action( 'admin_init', "_maybe_update_$kind" );
	remove_action( "load-$kind.php", "wp_update_$kind" );
	remove_action( 'load-update.php', "wp_update_$kind" );
}
foreach ( array( 'wp_version_check', 'wp_update_plugins', 'wp_update_themes' ) as $check ) {
	add_action( 'admin_init', fn() => remove_action( 'upgrader_process_complete', $check ) );
}

// SEO plugins render a post once for its description, before the theme does.
add_action( 'wp_head', fn() => isset( $_GET['render-twice'] ) && apply_filters( 'the_content', get_post()->post_content ) );
