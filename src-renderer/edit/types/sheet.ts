import type { Raster } from '#core/art/raster'
import { PICTURE_LIMITS, readSheet } from '#core/formats/image/user-picture'
import { InputError } from '#core/input-error'
import type { Picture } from '#core/level/look'
import { shallowRef } from 'vue'
import { openDialog } from '../../ui/dialogs'
import { guessSprites, type SheetGrid } from './sheet-grid'
import SheetDialog from './SheetDialog.vue'

/** Kept with its grid, as a sheet usually gives several types their pictures. */
export const lastSheet = shallowRef<{ name: string; pixels: Raster; grid: SheetGrid } | null>(null)

/** @throws InputError for a file that is no PNG, is broken or is too large. */
export async function openSheet(file: File): Promise<void> {
  // One byte past the limit is enough to be refused.
  const start = file.slice(0, PICTURE_LIMITS.sheetBytes + 1)
  const bytes = await start.arrayBuffer().catch(() => {
    throw new InputError('the file cannot be read')
  })
  const pixels = readSheet(new Uint8Array(bytes))
  lastSheet.value = { name: file.name, pixels, grid: guessSprites(pixels) }
}

/** Asks which part of the last sheet to use. */
export async function pickSprite(): Promise<Picture | undefined> {
  const sheet = lastSheet.value!
  const picked = await openDialog<{ picture: Picture; grid: SheetGrid }>(SheetDialog, sheet)
  if (picked) sheet.grid = picked.grid
  return picked?.picture
}
