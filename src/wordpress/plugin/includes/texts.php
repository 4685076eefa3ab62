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
 * @return array<string, string>
 */
function reader_texts( string $locale ): array {
	$texts = array(
		'en' => array(
			'open'            => 'Open the Flood-It puzzle',
			'no_script'       => 'This puzzle needs JavaScript.',
			'has_puzzle'      => 'This post has a puzzle.',
			'diagram'         => 'A Flood-It diagram.',
			'replay'          => 'A Flood-It replay.',
			'rows'            => 'The starting board, row by row: %s.',
			'board'           => 'The starting board: %s.',
			'seed'            => 'The board of the seed “%s”.',
			'moves'           => 'Moves: %s.',
			'step'            => 'Shown after move %s.',
			'highlight'       => 'Highlighted: %s.',
			'tile'            => 'row %1$d, column %2$d',
			'optimal'         => 'a shortest route',
			'largest-region'  => 'always the color that gains most tiles',
			'commonest-color' => 'always the commonest color',
			'colors'          => 'Blue Coral Gold Teal Violet Lime Pink Navy Walnut Silver',
		),
		'de' => array(
			'open'            => 'Das Flood-It-Rätsel öffnen',
			'no_script'       => 'Dieses Rätsel braucht JavaScript.',
			'has_puzzle'      => 'Dieser Beitrag enthält ein Rätsel.',
			'diagram'         => 'Ein Flood-It-Diagramm.',
			'replay'          => 'Eine Flood-It-Zugfolge.',
			'rows'            => 'Das Brett am Anfang, Zeile für Zeile: %s.',
			'board'           => 'Das Brett am Anfang: %s.',
			'seed'            => 'Das Brett zum Startwert „%s“.',
			'moves'           => 'Züge: %s.',
			'step'            => 'Gezeigt nach Zug %s.',
			'highlight'       => 'Markiert: %s.',
			'tile'            => 'Zeile %1$d, Spalte %2$d',
			'optimal'         => 'ein kürzester Weg',
			'largest-region'  => 'immer die Farbe, die die meisten Felder gewinnt',
			'commonest-color' => 'immer die häufigste Farbe',
			'colors'          => 'Blau Koralle Gold Türkis Violett Limette Rosa Marine Walnuss Silber',
		),
		'es' => array(
			'open'            => 'Abrir el juego Flood-It',
			'no_script'       => 'Este juego necesita JavaScript.',
			'has_puzzle'      => 'Esta entrada tiene un juego.',
			'diagram'         => 'Un diagrama de Flood-It.',
			'replay'          => 'Una partida de Flood-It, paso a paso.',
			'rows'            => 'El tablero inicial, fila por fila: %s.',
			'board'           => 'El tablero inicial: %s.',
			'seed'            => 'El tablero de la semilla «%s».',
			'moves'           => 'Jugadas: %s.',
			'step'            => 'Se muestra tras la jugada %s.',
			'highlight'       => 'Casillas resaltadas: %s.',
			'tile'            => 'fila %1$d, columna %2$d',
			'optimal'         => 'una ruta óptima',
			'largest-region'  => 'siempre el color que gana más casillas',
			'commonest-color' => 'siempre el color más frecuente',
			'colors'          => 'Azul Coral Dorado Turquesa Violeta Lima Rosa Marino Nogal Plata',
		),
		'fr' => array(
			'open'            => 'Ouvrir le jeu Flood-It',
			'no_script'       => 'Ce jeu nécessite JavaScript.',
			'has_puzzle'      => 'Cet article contient un jeu.',
			'diagram'         => 'Un diagramme de Flood-It.',
			'replay'          => 'Une partie de Flood-It, coup par coup.',
			'rows'            => 'La grille de départ, ligne par ligne : %s.',
			'board'           => 'La grille de départ : %s.',
			'seed'            => 'La grille de la graine « %s ».',
			'moves'           => 'Coups : %s.',
			'step'            => 'Vue après le coup %s.',
			'highlight'       => 'Cases marquées : %s.',
			'tile'            => 'ligne %1$d, colonne %2$d',
			'optimal'         => 'une solution optimale',
			'largest-region'  => 'toujours la couleur qui gagne le plus de cases',
			'commonest-color' => 'toujours la couleur la plus fréquente',
			'colors'          => 'Bleu Corail Doré Turquoise Violet Lime Rose Marine Noyer Argent',
		),
	);
	return $texts[ language_of( $locale ) ] ?? $texts['en'];
}
