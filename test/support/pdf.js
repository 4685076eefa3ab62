// Prints a page as the browser's own Print does, and reads the PDF.
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** For each page: its text with no spaces, and the size of its smallest type in points. */
export async function printed(page, format = 'A4') {
  const pdf = await getDocument({ data: new Uint8Array(await page.pdf({ format })) }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const sheet = await pdf.getPage(number);
    const items = (await sheet.getTextContent()).items.filter(({ str }) => str.trim());
    pages.push({
      text: items.map(({ str }) => str.replace(/\s/g, '')).join(''),
      smallest: Math.min(...items.map(({ height }) => height)),
    });
  }
  await pdf.destroy();
  return pages;
}
