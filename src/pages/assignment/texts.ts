const ENGLISH = {
  puzzles: 'Puzzles',
  puzzle: (number: number) => `Puzzle ${number}`,
  won: 'won',
  wins: (count: number, total: number) => `${count} of ${total} won.`,
  recorded: (score: number) => `Recorded: ${score} of 100.`,
  noScore: 'No score recorded yet.',
  absent: 'No course system was found. You can play, but nothing is recorded.',
  failed: 'Your progress could not be saved. Keep this page open: trying again.',
  noCredit: 'This visit is a review, and may not count.',
  redrawn: 'Your course has answered. These are your own boards, so play them afresh.',
  next: 'Choose your next puzzle.',
  cut: 'Part of your saved progress was lost.',
  // The worksheet
  name: 'Name',
  key: 'Key',
  writeMoves: 'Write the letter of each move in the boxes.',
  anyRoute: 'Any other route within the limit is right too.',
};

export type Texts = typeof ENGLISH;

// Spanish, French and German are model-translated.
const TEXTS: Readonly<Record<string, Texts | undefined>> = {
  es: {
    puzzles: 'Tableros',
    puzzle: (number) => `Tablero ${number}`,
    won: 'ganado',
    wins: (count, total) => `Ganados: ${count} de ${total}.`,
    recorded: (score) => `Registrado: ${score} de 100.`,
    noScore: 'Aún sin nota registrada.',
    absent: 'No se encontró la plataforma del curso. Puedes jugar, pero no se registra nada.',
    failed: 'No se pudo guardar tu progreso. No cierres la página: reintentando.',
    noCredit: 'Esta visita es un repaso y puede no contar.',
    redrawn: 'El curso ha respondido. Estos son tus tableros: juégalos desde el principio.',
    next: 'Elige el siguiente tablero.',
    cut: 'Se perdió parte de tu progreso guardado.',
    name: 'Nombre',
    key: 'Soluciones',
    writeMoves: 'Escribe la letra de cada jugada en las casillas.',
    anyRoute: 'Cualquier otra ruta dentro del límite también vale.',
  },
  fr: {
    puzzles: 'Grilles',
    puzzle: (number) => `Grille ${number}`,
    won: 'réussie',
    wins: (count, total) => `Réussies\u00a0: ${count} sur ${total}.`,
    recorded: (score) => `Enregistré\u00a0: ${score} sur 100.`,
    noScore: 'Aucune note enregistrée.',
    absent: 'Aucune plateforme de cours trouvée. Vous pouvez jouer, mais rien n’est enregistré.',
    failed: 'Progression non enregistrée. Gardez la page ouverte\u00a0: nouvel essai.',
    noCredit: 'Cette visite est une révision, et peut ne pas compter.',
    redrawn: 'Le cours a répondu. Voici vos propres grilles, à jouer depuis le début.',
    next: 'Choisissez la grille suivante.',
    cut: 'Une partie de votre progression a été perdue.',
    name: 'Nom',
    key: 'Corrigé',
    writeMoves: 'Écrivez la lettre de chaque coup dans les cases.',
    anyRoute: 'Tout autre chemin dans la limite est juste aussi.',
  },
  de: {
    puzzles: 'Rätsel',
    puzzle: (number) => `Rätsel ${number}`,
    won: 'gelöst',
    wins: (count, total) => `${count} von ${total} gelöst.`,
    recorded: (score) => `Gespeichert: ${score} von 100.`,
    noScore: 'Noch keine Punkte gespeichert.',
    absent: 'Keine Lernplattform gefunden. Du kannst spielen, aber nichts wird gespeichert.',
    failed: 'Fortschritt nicht gespeichert. Lass die Seite offen: neuer Versuch läuft.',
    noCredit: 'Dieser Besuch ist eine Durchsicht und zählt vielleicht nicht.',
    redrawn: 'Der Kurs hat geantwortet. Das sind deine eigenen Rätsel: Spiele sie neu.',
    next: 'Wähle dein nächstes Rätsel.',
    cut: 'Ein Teil deines Fortschritts ging verloren.',
    name: 'Name',
    key: 'Lösungen',
    writeMoves: 'Schreibe den Buchstaben jedes Zuges in die Kästchen.',
    anyRoute: 'Jeder andere Weg innerhalb des Limits ist auch richtig.',
  },
};

export function textsIn(language: string): Texts {
  return TEXTS[language] ?? ENGLISH;
}
