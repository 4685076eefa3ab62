const ENGLISH = {
  lang: 'en',
  summary: (count: number, needed: number) =>
    count === 1
      ? 'One puzzle. Win it, and you are done.'
      : `${count} puzzles. Win ${needed < count ? needed : 'them all'}, and you are done.`,
  typeName: 'Type your name',
  nameHelp:
    'Use the name that your teacher knows. Your work is kept under it, so type it the same way each time.',
  needsName: 'Type your name first.',
  tooLong: (most: number) => `That is too long. Use ${most} characters or fewer.`,
  start: 'Start',
  noAccount: 'No account. Your work stays on this device.',
  welcomeBack: 'Welcome back',
  continueAs: (name: string) => `Continue as ${name}`,
  someoneElse: 'Someone else',
  workIsKept: 'Each name keeps its own work.',
  namesHere: 'Choose or forget a name',
  forget: (name: string) => `Forget ${name}`,
  askForget: (name: string) => `Forget ${name}?`,
  forgetRisk: 'This device will forget the name, and all of its wins in this set.',
  keepIt: 'Keep it',
  sendThis: 'Now send this to your teacher',
  nothingSent: 'They see nothing until you do.',
  yourLine: 'Your answer',
  copy: 'Copy',
  share: 'Share',
  copied: 'Copied.',
  copyByHand: 'The line is selected. Copy it yourself.',
  goBack: 'Copy it, and go back to where you got the link, such as Classroom or Teams.',
  pasteIt: 'Paste the whole line as your answer.',
  again: 'Win more later? Hand in again, and send the new line.',
  noSet: 'This link has no puzzles in it.',
  damaged: 'This link is damaged: a part of it is missing or changed.',
  laterSet: 'This link needs a newer version of this page.',
  askAgain: 'Copy the whole link and open it again, or ask your teacher for a new one.',
};

type ClassTexts = typeof ENGLISH;

// Spanish, French and German are model-translated.
const TEXTS: readonly ClassTexts[] = [
  {
    lang: 'es',
    summary: (count, needed) =>
      count === 1
        ? 'Un tablero. Gánalo para terminar.'
        : `${count} tableros. ${needed < count ? `Gana ${needed}` : 'Gánalos todos'} para terminar.`,
    typeName: 'Escribe tu nombre',
    nameHelp:
      'Usa el nombre que conoce tu docente. Tu trabajo se guarda con él, así que escríbelo siempre igual.',
    needsName: 'Primero escribe tu nombre.',
    tooLong: (most) => `Es demasiado largo. Usa ${most} caracteres como máximo.`,
    start: 'Empezar',
    noAccount: 'Sin cuenta. Tu trabajo se queda en este dispositivo.',
    welcomeBack: 'Hola de nuevo',
    continueAs: (name) => `Seguir como ${name}`,
    someoneElse: 'Otra persona',
    workIsKept: 'Cada nombre conserva su propio trabajo.',
    namesHere: 'Elegir u olvidar un nombre',
    forget: (name) => `Olvidar a ${name}`,
    askForget: (name) => `¿Olvidar a ${name}?`,
    forgetRisk: 'Este dispositivo olvidará el nombre y todo lo que ganó en esta serie.',
    keepIt: 'Conservar',
    sendThis: 'Ahora envía esto a tu docente',
    nothingSent: 'No verá nada hasta que lo envíes.',
    yourLine: 'Tu respuesta',
    copy: 'Copiar',
    share: 'Compartir',
    copied: 'Copiado.',
    copyByHand: 'La línea está seleccionada. Cópiala tú.',
    goBack: 'Cópiala y vuelve a donde recibiste el enlace, como Classroom o Teams.',
    pasteIt: 'Pega la línea entera como respuesta.',
    again: '¿Ganas más después? Entrega otra vez y envía la línea nueva.',
    noSet: 'Este enlace no contiene tableros.',
    damaged: 'Este enlace está dañado: le falta una parte o ha cambiado.',
    laterSet: 'Este enlace necesita una versión más nueva de esta página.',
    askAgain: 'Copia el enlace entero y ábrelo otra vez, o pide uno nuevo a tu docente.',
  },
  {
    lang: 'fr',
    summary: (count, needed) =>
      count === 1
        ? 'Une grille. Réussissez-la pour finir.'
        : `${count} grilles. Réussissez-${needed < count ? `en ${needed}` : 'les toutes'} pour finir.`,
    typeName: 'Écrivez votre nom',
    nameHelp:
      'Donnez le nom que connaît votre professeur. Votre travail y est lié, alors écrivez-le toujours pareil.',
    needsName: 'Écrivez d’abord votre nom.',
    tooLong: (most) => `C’est trop long. Utilisez ${most} caractères au plus.`,
    start: 'Commencer',
    noAccount: 'Pas de compte. Votre travail reste sur cet appareil.',
    welcomeBack: 'Bon retour',
    continueAs: (name) => `Continuer comme ${name}`,
    someoneElse: 'Quelqu’un d’autre',
    workIsKept: 'Chaque nom garde son propre travail.',
    namesHere: 'Choisir ou oublier un nom',
    forget: (name) => `Oublier ${name}`,
    askForget: (name) => `Oublier ${name}\u00a0?`,
    forgetRisk: 'Cet appareil oubliera ce nom et toutes ses réussites dans cette série.',
    keepIt: 'Garder',
    sendThis: 'Envoyez ceci à votre professeur',
    nothingSent: 'Rien ne lui parvient avant cela.',
    yourLine: 'Votre réponse',
    copy: 'Copier',
    share: 'Partager',
    copied: 'Copié.',
    copyByHand: 'La ligne est sélectionnée. Copiez-la vous-même.',
    goBack: 'Copiez-la, puis retournez là où vous avez reçu le lien, comme Classroom ou Teams.',
    pasteIt: 'Collez la ligne entière comme réponse.',
    again: 'D’autres réussites plus tard\u00a0? Rendez à nouveau, et envoyez la nouvelle ligne.',
    noSet: 'Ce lien ne contient aucune grille.',
    damaged: 'Ce lien est abîmé\u00a0: une partie manque ou a changé.',
    laterSet: 'Ce lien demande une version plus récente de cette page.',
    askAgain: 'Copiez le lien entier et rouvrez-le, ou demandez-en un autre à votre professeur.',
  },
  {
    lang: 'de',
    summary: (count, needed) =>
      count === 1
        ? 'Ein Rätsel. Löse es, dann bist du fertig.'
        : `${count} Rätsel. Löse ${needed < count ? needed : 'alle'}, dann bist du fertig.`,
    typeName: 'Gib deinen Namen ein',
    nameHelp:
      'Nimm den Namen, den deine Lehrkraft kennt. Deine Arbeit wird darunter gespeichert, also schreib ihn immer gleich.',
    needsName: 'Gib zuerst deinen Namen ein.',
    tooLong: (most) => `Das ist zu lang. Nimm höchstens ${most} Zeichen.`,
    start: 'Los',
    noAccount: 'Kein Konto. Deine Arbeit bleibt auf diesem Gerät.',
    welcomeBack: 'Willkommen zurück',
    continueAs: (name) => `Weiter als ${name}`,
    someoneElse: 'Jemand anderes',
    workIsKept: 'Jeder Name behält seine eigene Arbeit.',
    namesHere: 'Namen wählen oder vergessen',
    forget: (name) => `${name} vergessen`,
    askForget: (name) => `${name} vergessen?`,
    forgetRisk: 'Dieses Gerät vergisst den Namen und alle seine Lösungen zu diesen Rätseln.',
    keepIt: 'Behalten',
    sendThis: 'Schick das jetzt deiner Lehrkraft',
    nothingSent: 'Vorher sieht sie nichts.',
    yourLine: 'Deine Antwort',
    copy: 'Kopieren',
    share: 'Teilen',
    copied: 'Kopiert.',
    copyByHand: 'Die Zeile ist markiert. Kopiere sie selbst.',
    goBack:
      'Kopiere sie und geh dorthin zurück, wo du den Link bekommen hast, etwa Classroom oder Teams.',
    pasteIt: 'Füge die ganze Zeile als Antwort ein.',
    again: 'Später mehr gelöst? Gib noch einmal ab und schick die neue Zeile.',
    noSet: 'Dieser Link enthält keine Rätsel.',
    damaged: 'Dieser Link ist beschädigt: Ein Teil fehlt oder wurde verändert.',
    laterSet: 'Dieser Link braucht eine neuere Version dieser Seite.',
    askAgain:
      'Kopiere den ganzen Link und öffne ihn erneut, oder bitte deine Lehrkraft um einen neuen.',
  },
];

export function classTextsIn(language: string): ClassTexts {
  return TEXTS.find(({ lang }) => lang === language) ?? ENGLISH;
}
