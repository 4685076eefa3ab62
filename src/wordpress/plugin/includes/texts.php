<?php
/**
 * What readers see where the widget cannot run. Model-translated.
 *
 * @package FloodIt5x5
 */

namespace FloodIt5x5;

defined( 'ABSPATH' ) || exit;

/**
 * These follow the puzzle's language, which need not be the site's, so they bypass gettext.
 *
 * @return array{feed_link: string, no_script: string}
 */
function reader_texts( string $locale ): array {
	$texts = array(
		'en' => array( 'Open the Flood-It puzzle', 'This puzzle needs JavaScript.' ),
		'de' => array( 'Das Flood-It-Rätsel öffnen', 'Dieses Rätsel braucht JavaScript.' ),
		'es' => array( 'Abrir el juego Flood-It', 'Este juego necesita JavaScript.' ),
		'fr' => array( 'Ouvrir le jeu Flood-It', 'Ce jeu nécessite JavaScript.' ),
	);
	return array_combine( array( 'feed_link', 'no_script' ), $texts[ language_of( $locale ) ] ?? $texts['en'] );
}
