import type { Level } from '#core/level/level'
import { PAPERS, type Paper, type SheetOptions } from '#core/worksheet/sheet'
import { proxy } from 'comlink'
import { withProgress } from '../../files/work/tasks'
import { notifyWarnings } from '../../ui/notices'
import { SheetWorker } from './sheet-worker'

const printStyle = ({ width, height }: (typeof PAPERS)[Paper]) => `
  .printed { display: none }
  @page { size: ${width}pt ${height}pt; margin: 0 }
  @media print {
    html, body { height: auto !important; overflow: visible !important; background: #fff !important }
    body > :not(.printed), dialog { display: none !important }
    .printed { display: block; width: 100%; height: 99.5vh; object-fit: contain; break-inside: avoid }
  }`

let removePrinted: (() => void) | undefined

/** Opens the system's print dialog, with these pages in place of the editor. */
async function printPictures(pictures: readonly Blob[], paper: Paper): Promise<void> {
  removePrinted?.()
  const style = new CSSStyleSheet()
  style.replaceSync(printStyle(PAPERS[paper]))
  const images = pictures.map((picture) =>
    Object.assign(new Image(), {
      src: URL.createObjectURL(picture),
      className: 'printed',
      alt: '',
    }),
  )
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, style]
  document.body.append(...images)
  removePrinted = () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== style)
    for (const image of images) {
      image.remove()
      URL.revokeObjectURL(image.src)
    }
  }
  await Promise.all(
    images.map((image) => new Promise((done) => (image.onload = image.onerror = done))),
  )
  addEventListener('afterprint', removePrinted, { once: true })
  print()
}

export async function printWorksheet(levels: readonly Level[], options: SheetOptions) {
  const laidOut = await withProgress('Laying out the pages', ({ signal, onProgress = () => {} }) =>
    new SheetWorker(levels).runOnce((jobs) => jobs.pictures(options, proxy(onProgress)), signal),
  )
  if (!laidOut) return
  notifyWarnings(laidOut.warnings)
  await printPictures(laidOut.pictures, options.paper)
}
