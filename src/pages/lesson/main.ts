import { startLesson } from './lesson.js';

startLesson(document.querySelector('article')!);
