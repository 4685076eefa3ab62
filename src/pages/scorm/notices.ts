interface Notices {
  readonly absent: string;
  readonly failed: string;
}

// Spanish, French and German are model-translated.
const NOTICES: Readonly<Record<string, Notices | undefined>> = {
  en: {
    absent: 'No course system was found. You can play, but nothing is recorded.',
    failed:
      'Your progress could not be saved. Trying again. If this message stays, open the activity from your course again.',
  },
  es: {
    absent: 'No se encontró la plataforma del curso. Puedes jugar, pero no se registra nada.',
    failed:
      'No se pudo guardar tu progreso. Reintentando. Si este aviso sigue, vuelve a abrir la actividad desde el curso.',
  },
  fr: {
    absent: 'Aucune plateforme de cours trouvée. Vous pouvez jouer, mais rien n’est enregistré.',
    failed:
      'Votre progression n’a pas été enregistrée. Nouvel essai en cours. Si ce message reste, rouvrez l’activité depuis le cours.',
  },
  de: {
    absent: 'Keine Lernplattform gefunden. Du kannst spielen, aber nichts wird gespeichert.',
    failed:
      'Dein Fortschritt wurde nicht gespeichert. Neuer Versuch läuft. Bleibt diese Meldung, öffne die Aktivität erneut im Kurs.',
  },
};

/** Adds a line above the game, and returns the function that fills or clears it. */
export function addNoticeLine(game: Element): (notice: keyof Notices | null) => void {
  const notices = NOTICES[document.documentElement.lang] ?? NOTICES.en!;
  const line = document.createElement('p');
  line.setAttribute('role', 'alert');
  game.before(line);

  return (notice) => {
    const text = notice ? notices[notice] : '';
    if (text !== line.textContent) line.textContent = text;
    line.style.cssText = text
      ? 'margin:4px;padding:8px;border:2px solid;border-radius:10px'
      : 'margin:0';
  };
}
