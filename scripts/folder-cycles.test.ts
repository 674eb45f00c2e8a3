import { readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { expect, test } from 'vitest'
import { PROJECT_FOLDER } from './project'

const IMPORT = /(?:from |import\()'((?:\.|#core\/|#drawing\/|#node\/)[^']*)'/g

/** The folder just below `src-…`, or the file itself if it is in none. An area counts by its features. */
function folderOf(path) {
  const parts = path.replace(/\.ts$/, '').split('/')
  const isInArea = parts[0] === 'src-renderer' && parts[1] !== 'files' && parts.length > 3
  return parts.slice(0, isInArea ? 3 : 2).join('/')
}

function importsByFolder() {
  const imports = new Map()
  for (const root of readdirSync(PROJECT_FOLDER).filter((name) => name.startsWith('src-'))) {
    for (const name of readdirSync(`${PROJECT_FOLDER}/${root}`, { recursive: true })) {
      const file = `${root}/${name.replaceAll('\\', '/')}`
      if (!/\.(ts|vue)$/.test(file) || /\.test\.ts$|\/testing\//.test(file)) continue
      const targets = imports.get(folderOf(file)) ?? new Set()
      for (const [, path] of readFileSync(`${PROJECT_FOLDER}/${file}`, 'utf8').matchAll(IMPORT)) {
        const isAlias = path.startsWith('#')
        targets.add(folderOf(isAlias ? `src-${path.slice(1)}` : posix.join(file, '..', path)))
      }
      targets.delete(folderOf(file))
      imports.set(folderOf(file), targets)
    }
  }
  return imports
}

test('no folders import each other, directly or in a ring', () => {
  const imports = importsByFolder()
  const done = new Set()
  const rings = []
  const visit = (folder, trail) => {
    if (trail.includes(folder))
      rings.push([...trail.slice(trail.indexOf(folder)), folder].join(' → '))
    else if (!done.has(folder)) {
      for (const target of imports.get(folder) ?? []) visit(target, [...trail, folder])
      done.add(folder)
    }
  }
  for (const folder of imports.keys()) visit(folder, [])
  expect(imports.get('src-core/level')).toContain('src-core/mechanics')
  expect(rings).toEqual([])
})
