<?php
// Run in the site's folder. Each user's password is their name.
( new mysqli( 'localhost', 'root', '', '', 0, getenv( 'SITE_SOCKET' ) ) )->query( 'CREATE DATABASE wordpress' );

define( 'WP_INSTALLING', true );
require 'wp-load.php';
require 'wp-admin/includes/upgrade.php';

wp_install( 'Blog', 'administrator', 'administrator@example.com', false, '', 'administrator' );
update_option( 'show_avatars', 0 );

$author = wp_insert_user(
	array(
		'user_login' => 'author',
		'user_pass'  => 'author',
		'role'       => 'author',
	)
);
update_user_meta( $author, 'wp_persisted_preferences', array( 'core/edit-post' => array( 'welcomeGuide' => false ) ) );
