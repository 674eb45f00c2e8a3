import { FONT_FAMILY } from '#core/worksheet/page-svg'
import type { Letterer } from '#core/worksheet/pdf'
import { INK } from '#core/worksheet/sheet'

/** Pixels to an em: over 300 dots an inch at the largest size of text. */
const EM = 80
const [ASCENT, DESCENT] = [1.1, 0.4]

/** With the system's fonts, which know every script and its direction. */
export const letterOnCanvas: Letterer = async ({ text, isBold }) => {
  const font = `${isBold ? 'bold ' : ''}${EM}px ${FONT_FAMILY}`
  const canvas = new OffscreenCanvas(1, (ASCENT + DESCENT) * EM)
  const context = Object.assign(canvas.getContext('2d')!, { font })
  canvas.width = Math.max(1, Math.ceil(context.measureText(text).width))
  Object.assign(context, { font, fillStyle: INK }).fillText(text, 0, ASCENT * EM)
  const png = new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())
  return { png, width: canvas.width / EM, height: ASCENT + DESCENT, descent: DESCENT }
}
