<?php
/**
 * Reads a shortcode as people type it. editor/shortcode-text.ts does the same for one that is pasted.
 *
 * @package FloodIt5x5
 */

namespace FloodIt5x5;

defined( 'ABSPATH' ) || exit;

const SPACE        = '(?:[\s\x{a0}\x{200b}\x{202f}]|&nbsp;|&#160;)';
const DOUBLE_QUOTE = '(?:["“”„″«»]|&(?:quot|[lrb]dquo|#822[012]|#8243);)';
const SINGLE_QUOTE = "(?:['‘’‚′]|&(?:[lr]squo|#821[678]|#8242);)";
const LINE_BREAK   = '#(?:<(?:br|/?p)(?:\s[^>]*|/)?>\s*|<!--.*?-->\s*)+#s';

/** WordPress knows a shortcode by the plain space after its name. Without one, it curls the quotes. */
function space_after_name( $content ) {
	if ( ! is_string( $content ) ) {
		return $content;
	}
	return preg_replace( '/\[flood-it(?=<|&nbsp;|&#160;|\xc2\xa0)/', '$0 ', $content );
}

/**
 * The attributes in the text after a shortcode's name, and the words that mean nothing.
 *
 * @return array{0: array<string, string>, 1: string[]}
 */
function read_shortcode( string $text ): array {
	$given   = array();
	$unknown = array();
	preg_match_all( word_pattern(), preg_replace( LINE_BREAK, "\n", $text ), $words, PREG_SET_ORDER | PREG_UNMATCHED_AS_NULL );
	foreach ( $words as $word ) {
		$name  = strtolower( $word['name'] ?? $word['alone'] ?? '' );
		$value = $word['straight'] ?? $word['curled'] ?? $word['bare'] ?? null;
		if ( null !== $value ) {
			// As WordPress reads any shortcode's value.
			$given[ $name ] = stripcslashes( preg_replace( '/[\x{a0}\x{200b}]+/u', ' ', $value ) );
		} elseif ( 'persist' === $name ) {
			$given += array( 'persist' => '' );
		}
		$is_known    = 'persist' === $name ? is_yes_or_no( $value ?? '' ) : null !== $value && in_array( $name, TEXT_ATTRIBUTES, true );
		$is_unclosed = preg_match( '/^' . DOUBLE_QUOTE . '|^' . SINGLE_QUOTE . '|' . DOUBLE_QUOTE . '$/u', $word['bare'] ?? '' );
		if ( ! $is_known || $is_unclosed ) {
			$unknown[] = $word['word'];
		}
	}
	// Only a clear no turns it off, so that a slip costs no reader a streak.
	if ( ! is_yes_or_no( $given['persist'] ?? '' ) ) {
		$given['persist'] = '';
	}
	return array( $given, $unknown );
}

function is_yes_or_no( string $value ): bool {
	return 'persist' === $value || null !== filter_var( $value, FILTER_VALIDATE_BOOLEAN, FILTER_NULL_ON_FAILURE );
}

/** One attribute or stray word. Straight quotes come first, since their value may hold curled ones. */
function word_pattern(): string {
	$space    = SPACE;
	$end      = "(?=$space|$)";
	$between  = fn( string $quote ) => "$quote$space*(?<curled>(?:(?!$quote).)*?)$space*$quote";
	$straight = "(?|\"(?<straight>[^\"]*)\"|'(?<straight>[^']*)')";
	$curled   = '(?|' . $between( DOUBLE_QUOTE ) . '|' . $between( SINGLE_QUOTE ) . ')';
	$bare     = "(?<bare>(?:(?!$space)[^'\"])+)";
	$alone    = "(?<alone>(?:(?!$space).)+)";
	return "/\G$space*+(?<word>(?<name>[\w-]+)$space*=$space*(?:$straight|$curled|$bare)$end|$alone)/su";
}
