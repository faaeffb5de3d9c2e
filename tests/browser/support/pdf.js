import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

/** Text without what a line break, a ligature or a style may change. */
export const squeezed = (text) => text.normalize("NFKC").replaceAll("−", "-").replace(/\s/g, "").toLowerCase();

/** The text of each page that the browser prints. Nothing may reach past a page's edge. */
export async function printed(page, format = "A4") {
  const data = new Uint8Array(await page.pdf({ format }));
  const pdf = await getDocument({ data, verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const sheet = await pdf.getPage(number);
    const { items } = await sheet.getTextContent();
    const cutOff = items.find(({ transform, width }) => transform[4] + width > sheet.view[2] - 28);
    if (cutOff) throw new Error(`“${cutOff.str}” reaches into the margin`);
    pages.push(squeezed(items.map(({ str }) => str).join("")));
  }
  return pages;
}
