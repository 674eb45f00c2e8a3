import { fileStem } from '#core/formats/file-name'
import { capitalize } from '#core/wording'
import { openContent } from './open'

/** The samples that have a card, with a line on each. */
const BLURBS: Record<string, string> = {
  overdue: 'A whole game: a librarian, a dragon and a very late book',
  'dragon-keep': 'Four keys, four doors and a dragon',
  'robber-hall': 'Spring the ambush, then shop',
  doorstop: 'Three crates, and a gate to hold',
  'frost-hollow': 'Ice, and nothing to stop at',
  'warlock-tower': 'Three floors of duels',
  'haunted-hedges': 'Outrun the ghosts, or find the sword',
}

const texts = import.meta.glob<string>('../../resources/samples/*', {
  query: '?raw',
  import: 'default',
})

const all = Object.entries(texts).map(([path, loadText]) => {
  const id = fileStem(path)
  const label = id.split('-').map(capitalize).join(' ')
  const isGame = path.endsWith('.mazegame')
  return { id, label, isGame, loadText, open: async () => openContent(label, await loadText()) }
})

const sampleCalled = (id: string) => all.find((sample) => sample.id === id)!

export const featured = Object.entries(BLURBS).map(([id, blurb]) => ({
  ...sampleCalled(id),
  blurb,
}))

export const samples = [...featured, ...all.filter(({ id }) => !(id in BLURBS))]

/** A single level, so that someone who wants only a maze does not begin in a game's editor. */
export const openFirstSample = () => sampleCalled('dragon-keep').open()
