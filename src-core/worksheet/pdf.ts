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
  type PDFPage,
} from '@cantoo/pdf-lib'
import { channels, opacityOf } from '../sprites/colors'
import { DEFAULT_STROKE, type Shape } from '../sprites/figure'
import { InputError } from '../input-error'
import { quote } from '../wording'
import { INK, type Text, type Worksheet } from './sheet'
import { RIGHT_TO_LEFT, Typesetter, type Typeface } from './typeset'

/** A line of text as a PNG image, with its measures in ems. */
export interface Lettering {
  readonly png: Uint8Array
  readonly width: number
  readonly height: number
  /** How far it reaches below the baseline. */
  readonly descent: number
}

/** Draws text that the built-in font cannot: all but Latin, Greek and Cyrillic. */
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

export interface PdfOptions {
  /** For other scripts, one of these is needed. */
  letter?: Letterer
  font?: Typeface
  onProgress?: (share: number) => void
}

/** @throws InputError for a text that it cannot print as it is. */
export async function writePdf(
  { title, pages, warnings }: Worksheet,
  { letter, font, onProgress }: PdfOptions = {},
) {
  const pdf = await PDFDocument.create({ updateMetadata: false })
  pdf.setCreator('Mazewright')
  if (title) pdf.setTitle(title)
  const typesetter = new Typesetter(pdf, font)

  function obstacleTo(text: string, isBold?: boolean): string | undefined {
    if (RIGHT_TO_LEFT.test(text)) return "only the editor's Export to PDF writes from right to left"
    const missing = typesetter.missingIn(text, isBold)
    return (
      missing &&
      `the font has no ${quote(missing)}; the command worksheet takes another with --font FILE`
    )
  }

  async function drawText(page: PDFPage, line: Text): Promise<void> {
    const text = line.text.normalize('NFC').replace(/[\s\p{Cc}]+/gu, ' ')
    const obstacle = obstacleTo(text, line.isBold)
    if (obstacle) {
      if (!letter) throw new InputError(`${quote(text)} cannot be printed: ${obstacle}`)
      const { png, width, height, descent } = await letter({ ...line, text })
      const { x, y, size } = place(page, line, width)
      const frame = { x, y: y - descent * size, width: width * size, height: height * size }
      return page.drawImage(await pdf.embedPng(png), frame)
    }
    const stretches = await typesetter.stretchesOf(text, line.isBold)
    const widths = stretches.map(({ text, font }) => font.widthOfTextAtSize(text, 1))
    const spot = place(
      page,
      line,
      widths.reduce((sum, width) => sum + width, 0),
    )
    stretches.forEach(({ text, font }, at) => {
      page.drawText(text, { ...spot, font, color: colorOf(INK) })
      spot.x += widths[at] * spot.size
    })
  }

  for (const { width, height, shapes, texts } of pages) {
    onProgress?.(pdf.getPageCount() / pages.length)
    const page = pdf.addPage([width, height])
    for (const shape of shapes) drawShape(page, shape)
    for (const text of texts) await drawText(page, text)
  }
  return { bytes: await pdf.save(), warnings }
}
