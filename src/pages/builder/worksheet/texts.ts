const ENGLISH = {
  puzzle: (number: number) => `Puzzle ${number}`,
  atMost: (moves: string) => `At most ${moves}`,
  name: 'Name',
  id: 'ID',
  key: 'Key',
  goal: 'Make the whole board one color.',
  letters: 'Write the letter of each move in the boxes.',
  shapes: 'Draw the shape of each move in the boxes, or write its letter.',
  moreBoxes: 'If you run out of boxes, go on with another sheet.',
  anyRoute: 'Any other route within the limit is right too.',
};

export type Texts = typeof ENGLISH;

// Spanish, French and German are model-translated.
const TEXTS: Readonly<Record<string, Texts | undefined>> = {
  es: {
    puzzle: (number) => `Tablero ${number}`,
    atMost: (moves) => `Máximo ${moves}`,
    name: 'Nombre',
    id: 'ID',
    key: 'Soluciones',
    goal: 'Deja todo el tablero de un solo color.',
    letters: 'Escribe la letra de cada jugada en las casillas.',
    shapes: 'Dibuja la forma de cada jugada en las casillas, o escribe su letra.',
    moreBoxes: 'Si te faltan casillas, sigue en otra hoja.',
    anyRoute: 'Cualquier otra ruta dentro del límite también vale.',
  },
  fr: {
    puzzle: (number) => `Grille ${number}`,
    atMost: (moves) => `${moves} au plus`,
    name: 'Nom',
    id: 'Identifiant',
    key: 'Corrigé',
    goal: 'Donnez une seule couleur à toute la grille.',
    letters: 'Écrivez la lettre de chaque coup dans les cases.',
    shapes: 'Dessinez la forme de chaque coup dans les cases, ou écrivez sa lettre.',
    moreBoxes: 'S’il vous manque des cases, continuez sur une autre feuille.',
    anyRoute: 'Tout autre chemin dans la limite est juste aussi.',
  },
  de: {
    puzzle: (number) => `Rätsel ${number}`,
    atMost: (moves) => `Höchstens ${moves}`,
    name: 'Name',
    id: 'Kennung',
    key: 'Lösungen',
    goal: 'Bringe das ganze Brett auf eine Farbe.',
    letters: 'Schreibe den Buchstaben jedes Zuges in die Kästchen.',
    shapes: 'Zeichne die Form jedes Zuges in die Kästchen oder schreibe ihren Buchstaben.',
    moreBoxes: 'Wenn die Kästchen nicht reichen, schreibe auf einem anderen Blatt weiter.',
    anyRoute: 'Jeder andere Weg innerhalb des Limits ist auch richtig.',
  },
};

export function textsIn(language: string): Texts {
  return TEXTS[language] ?? ENGLISH;
}
