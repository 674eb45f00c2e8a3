import type { Frame } from '#drawing/frame'
import type { Feature } from '../features'
import { mapParts } from '../files/maps/map-parts'
import { onDocument } from '../ui/commands/command'
import type { LevelDocument } from '../workspace/documents/level-document'
import { artOf, artStrength } from './art/art-state'
import { hasEdits, mapOf } from '../files/maps/map-state'
import MapPreview from './meanings/MapPreview.vue'
import ObjectForm from './meanings/ObjectForm.vue'
import ProjectBar from './ProjectBar.vue'
import { keepReaderReady } from '../files/maps/renew-map'
import { writeBack } from './write-back/write-back'

function drawArt(frame: Frame, document: LevelDocument): void {
  const { width, height } = mapOf(document)?.level ?? {}
  const strength = artStrength().value / 100
  // Once the level has been resized, its cells no longer lie where the map's do.
  if (strength > 0 && width === frame.level.width && height === frame.level.height)
    artOf(document).value.painter?.draw(frame, strength)
}

export default {
  layers: [{ order: 5, draw: drawArt }],
  tabBars: [ProjectBar],
  commands: () => [
    onDocument({
      id: 'project.writeBack',
      label: 'Write Back to the Map…',
      menu: ['File', 20],
      isListed: (document) => !!mapOf(document),
      enabled: (document) => hasEdits(document).value,
      run: writeBack,
    }),
  ],
  start() {
    mapParts.value = { MapPreview, ObjectForm }
    keepReaderReady()
  },
} satisfies Feature
