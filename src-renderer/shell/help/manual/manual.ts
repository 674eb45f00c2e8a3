import readme from '../../../../README.md?raw'
import { readPage } from './pages'

const byName = (files: Record<string, string>) =>
  new Map(Object.entries(files).map(([path, value]) => [path.split('/docs/')[1], value]))

const texts = byName(
  import.meta.glob<string>('../../../../docs/*.md', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
)

/** Their addresses in the build, by the paths that the pages give. */
export const PICTURES = byName(
  import.meta.glob<string>('../../../../docs/images/*', {
    query: '?url',
    import: 'default',
    eager: true,
  }),
)

/** The README lists the pages, under a small heading for each group. */
export const GROUPS = readme
  .split(/^### /m)
  .slice(1)
  .map((list) => ({
    title: list.split('\n')[0].trim(),
    pages: [...list.matchAll(/^- \[.*?\]\(docs\/(.*?)\)/gm)].map(([, name]) =>
      readPage(name, texts.get(name)!),
    ),
  }))

export const PAGES = GROUPS.flatMap((group) => group.pages)
