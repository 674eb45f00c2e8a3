import { readdirSync, readFileSync } from 'node:fs'
import { normalizePath, type Plugin, type Rolldown } from 'vite'

export const LICENSES = 'THIRD-PARTY-LICENSES.md'

const PACKAGE_FOLDER = /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/

function entryOf(folder: string): { heading: string; text: string } {
  const read = (file: string) => readFileSync(`${folder}/${file}`, 'utf8').trim()
  const { name, version, license } = JSON.parse(read('package.json'))
  const file = readdirSync(folder).find((file) => /^(?:licen[cs]e|copying)/i.test(file))
  return { heading: `## ${name} - ${version} (${license})`, text: file ? read(file) : '' }
}

/** Vite's list of licenses leaves out what only workers use. `note` goes into their builds, and `add` into the page's. */
export function workerLicenses(): { note: () => Plugin; add: Plugin } {
  const folders = new Set<string>()
  return {
    note: () => ({
      name: 'note-worker-licenses',
      renderChunk(_, { moduleIds }) {
        for (const id of moduleIds) {
          const [folder] = PACKAGE_FOLDER.exec(normalizePath(id)) ?? []
          if (folder) folders.add(folder)
        }
      },
    }),
    add: {
      name: 'add-worker-licenses',
      generateBundle: {
        order: 'post',
        handler(_, bundle) {
          const list = bundle[LICENSES] as Rolldown.OutputAsset
          const listed = String(list.source)
          const missing = [...folders]
            .sort()
            .map(entryOf)
            .filter(({ heading }) => !listed.includes(heading))
          list.source =
            listed + missing.map(({ heading, text }) => `\n${heading}\n\n${text}\n`).join('')
        },
      },
    },
  }
}
