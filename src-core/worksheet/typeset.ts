// Which font prints which letters of a PDF.
// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- other projects import this file
/// <reference path="./fonts.d.ts" />
import fontkit from '@cantoo/fontkit'
import type { PDFDocument, PDFFont } from '@cantoo/pdf-lib'
// Latin, Greek and Cyrillic, with the widths of the preview's Helvetica or Arial.
import regular from '@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf?inline'
import bold from '@expo-google-fonts/arimo/700Bold/Arimo_700Bold.ttf?inline'
import { fromBase64 } from '../formats/packing/base64'
import { InputError } from '../input-error'

export interface Typeface {
  readonly bytes: Uint8Array
  /** That of the first font in a collection. */
  readonly postscriptName?: string
  has(letter: string): boolean
}

export interface Stretch {
  text: string
  readonly font: PDFFont
}

/** A line of these needs reordering, which the PDF library does not do. */
export const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u

/** @throws InputError if it is no font. */
export function readTypeface(bytes: Uint8Array, name = 'the font'): Typeface {
  try {
    const file = fontkit.create(bytes)
    const font = 'fonts' in file ? file.fonts[0] : file
    const known = new Set(font.characterSet)
    return {
      bytes,
      postscriptName: font === file ? undefined : (font.postscriptName ?? undefined),
      has: (letter) => [...letter].every((part) => known.has(part.codePointAt(0)!)),
    }
  } catch {
    throw new InputError(`${name} is not a TrueType or OpenType font, or is damaged`)
  }
}

const builtIn = (dataUrl: string) => readTypeface(fromBase64(dataUrl.split(',')[1])!)

/** Each with its accents. */
const lettersOf = (text: string): string[] =>
  text.replace(/\p{Default_Ignorable_Code_Point}/gu, '').match(/.\p{M}*/gsu) ?? []

/** Puts into a PDF only the letters that it uses. */
export class Typesetter {
  private readonly faces = { regular: [builtIn(regular)], bold: [builtIn(bold)] }
  private readonly embedded = new Map<Typeface, PDFFont>()

  /** @param extra For the letters that the built-in font lacks. */
  constructor(
    private readonly pdf: PDFDocument,
    extra?: Typeface,
  ) {
    pdf.registerFontkit(fontkit)
    if (extra) for (const faces of Object.values(this.faces)) faces.push(extra)
  }

  /** The first letter that no font has. */
  missingIn(text: string, isBold = false): string | undefined {
    return lettersOf(text).find((letter) => !this.faceOf(letter, isBold))
  }

  /** For a text with no missing letter. */
  async stretchesOf(text: string, isBold = false): Promise<Stretch[]> {
    const stretches: Stretch[] = []
    for (const letter of lettersOf(text)) {
      const font = await this.embed(this.faceOf(letter, isBold)!)
      if (stretches.at(-1)?.font === font) stretches.at(-1)!.text += letter
      else stretches.push({ text: letter, font })
    }
    return stretches
  }

  private faceOf(letter: string, isBold: boolean): Typeface | undefined {
    return this.faces[isBold ? 'bold' : 'regular'].find((face) => face.has(letter))
  }

  private async embed(face: Typeface): Promise<PDFFont> {
    const options = { subset: true, postscriptName: face.postscriptName }
    const font = this.embedded.get(face) ?? (await this.pdf.embedFont(face.bytes, options))
    this.embedded.set(face, font)
    return font
  }
}
