import { applyEdits, modify } from 'jsonc-parser'
import { PROJECT_FILE } from './name'
import { readProject } from './project'

/**
 * The text of a project file with one value set, such as that at `['things', 'Ogre', 'damage']`, or
 * removed if it is undefined. The other entries keep their text. An empty text begins a file.
 * @throws InputError if the result would have a mistake.
 */
export function withProjectValue(text: string, path: readonly string[], value: unknown): string {
  const [, indent = '  '] = /^([ \t]+)"/m.exec(text) ?? []
  const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length }
  const before = text.trim() ? text : '{}\n'
  const content = applyEdits(before, modify(before, [...path], value, { formattingOptions }))
  readProject({ fileName: PROJECT_FILE, content })
  return content
}
