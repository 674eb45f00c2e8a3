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

/** The README's table gives the order. A page that it lacks comes last. */
const placeOf = (name: string) => readme.lastIndexOf(`](docs/${name})`) + 1 || readme.length

export const PAGES = [...texts]
  .sort(([a], [b]) => placeOf(a) - placeOf(b))
  .map(([name, text]) => readPage(name, text))
