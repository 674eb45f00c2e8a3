import { fileStem } from '#core/formats/file-name'
import { capitalize } from '../ui/notices'
import { openContent } from './open'

const FIRST_SAMPLE = 'gatehouse'

const texts = import.meta.glob<string>('../../resources/samples/*', {
  query: '?raw',
  import: 'default',
})

export const samples = Object.entries(texts).map(([path, loadText]) => {
  const id = fileStem(path)
  const label = id.split('-').map(capitalize).join(' ')
  return { id, label, open: async () => openContent(label, await loadText()) }
})

export const openFirstSample = () => samples.find(({ id }) => id === FIRST_SAMPLE)!.open()
