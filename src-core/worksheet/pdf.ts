// Import this only when it is needed: the library is large.
import {
  concatTransformationMatrix,
  LineCapStyle,
  LineJoinStyle,
  PDFDocument,
  popGraphicsState,
  pushGraphicsState,
  rgb,
  setLineJoin,
  StandardFonts,
  type PDFFont,
  type PDFPage,
} from 'pdf-lib'
import { channels, opacityOf } from '../sprites/colors'
import { DEFAULT_STROKE, type Shape } from '../sprites/figure'
import { listed, quote } from '../wording'
import { INK, type Text, type Worksheet } from './sheet'

/** A line of text as a PNG image, with its measures in ems. */
export interface Lettering {
  readonly png: Uint8Array
  readonly width: number
  readonly height: number
  /** How far it reaches below the baseline. */
  readonly descent: number
}

/** Draws text that the fonts built into every PDF reader lack: all but Western European. */
export type Letterer = (text: Text) => Promise<Lettering>

function colorOf(color: string) {
  const [red, green, blue] = Array.from(channels(color), (channel) => channel / 255)
  return rgb(red, green, blue)
}

/** Unless it is given, no opacity costs a resource of the page. */
const translucency = (color?: string) =>
  color && opacityOf(color) < 1 ? opacityOf(color) : undefined

function drawShape(page: PDFPage, { path, fill, stroke, width, matrix }: Shape): void {
  const [a, b, c, d, e, f] = matrix ?? [1, 0, 0, 1, 0, 0]
  // A PDF's y points up, and drawSvgPath turns it over once more.
  page.pushOperators(
    pushGraphicsState(),
    concatTransformationMatrix(a, -b, -c, d, e, page.getHeight() - f),
    setLineJoin(LineJoinStyle.Round),
  )
  page.drawSvgPath(path, {
    ...{ x: 0, y: 0, borderLineCap: LineCapStyle.Round },
    ...(fill && { color: colorOf(fill), opacity: translucency(fill) }),
    ...(stroke && { borderColor: colorOf(stroke), borderOpacity: translucency(stroke) }),
    borderWidth: stroke ? (width ?? DEFAULT_STROKE) : 0,
  })
  page.pushOperators(popGraphicsState())
}

/** Where a line of this width in ems begins, and its size once it fits. */
function place(page: PDFPage, { x, y, size, room, isCentered }: Text, ems: number) {
  size = Math.min(size, room / ems)
  return { x: isCentered ? x - (ems * size) / 2 : x, y: page.getHeight() - y, size }
}

/** Without the accents that the font lacks, and with a question mark for any other letter. */
function nearestIn(font: PDFFont, text: string): string {
  const known = new Set(font.getCharacterSet())
  const has = (letters: string) => [...letters].every((letter) => known.has(letter.codePointAt(0)!))
  const bare = (letter: string) => letter.normalize('NFKD').replace(/\p{M}/gu, '')
  return [...text].map((letter) => [letter, bare(letter), '?'].find(has)).join('')
}

export async function writePdf(
  { title, pages, warnings }: Worksheet,
  letter?: Letterer,
  onProgress?: (share: number) => void,
) {
  const pdf = await PDFDocument.create({ updateMetadata: false })
  pdf.setCreator('Mazewright')
  if (title) pdf.setTitle(title)
  const regular = await pdf.embedFont(StandardFonts.Helvetica)
  const bold = await pdf.embedFont(StandardFonts.HelveticaBold)
  const misspelled = new Set<string>()

  async function drawText(page: PDFPage, line: Text): Promise<void> {
    const font = line.isBold ? bold : regular
    const text = line.text.normalize('NFC').replace(/[\s\p{Cc}]+/gu, ' ')
    const nearest = nearestIn(font, text)
    if (nearest !== text && letter) {
      const { png, width, height, descent } = await letter({ ...line, text })
      const { x, y, size } = place(page, line, width)
      const frame = { x, y: y - descent * size, width: width * size, height: height * size }
      return page.drawImage(await pdf.embedPng(png), frame)
    }
    if (nearest !== text) misspelled.add(`${quote(text)} as ${quote(nearest)}`)
    const spot = place(page, line, font.widthOfTextAtSize(nearest, 1))
    page.drawText(nearest, { ...spot, font, color: colorOf(INK) })
  }

  for (const { width, height, shapes, texts } of pages) {
    onProgress?.(pdf.getPageCount() / pages.length)
    const page = pdf.addPage([width, height])
    for (const shape of shapes) drawShape(page, shape)
    for (const text of texts) await drawText(page, text)
  }
  const lacks = `the PDF's font lacks letters outside Western Europe, so it prints ${listed([...misspelled])}; the editor's Export to PDF prints any script`
  return { bytes: await pdf.save(), warnings: [...warnings, ...(misspelled.size ? [lacks] : [])] }
}
