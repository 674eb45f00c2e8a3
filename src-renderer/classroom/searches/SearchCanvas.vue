<script setup lang="ts">
import type { Search } from '#core/searches/search'
import { computed, useTemplateRef } from 'vue'
import { createFrame, outlineCells, pixelsOf } from '#drawing/frame'
import { TileCache } from '#drawing/tile-cache'
import { useDrawing } from '../../workspace/canvas/use-drawing'
import { fitView } from '#drawing/view'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { useSettings } from '../../ui/settings/settings-store'
import { searchColors } from './colors'
import { DOORS_AND_PORTALS, drawSearch } from './draw-search'
import type { Searches } from './search-state'
import { usePlacing } from './use-placing'

const props = defineProps<{ document: LevelDocument; searches: Searches; search: Search }>()

const settings = useSettings()
const element = useTemplateRef('element')
const terrain = computed(() => ({ level: props.document.level, tiles: new TileCache() }))

const viewport = useDrawing(element, (context, viewport, palette) => {
  const { level, tiles } = terrain.value
  const { search, searches } = props
  const colors = searchColors(settings.isDark)
  const view = searches.choices.view ?? fitView(level, viewport)
  // Plain walls, whatever the level's look: the marks must stand out.
  const frame = {
    ...createFrame({ context, palette, level, scene: DOORS_AND_PORTALS }, view, viewport),
    palette: { ...palette, floor: colors.floor, wall: colors.wall },
  }
  context.save()
  context.fillStyle = colors.backdrop
  context.fillRect(0, 0, context.canvas.width, context.canvas.height)
  Object.assign(context, { strokeStyle: colors.wall, lineWidth: 4 * frame.ratio })
  context.strokeRect(...pixelsOf(frame, 0, 0, level.width, level.height))
  tiles.draw(frame)
  drawSearch({ frame, colors, search, step: searches.stepOf(search) })
  if (searches.cursor) {
    outlineCells(
      frame,
      colors.frontier,
      searches.cursor.x - 0.15,
      searches.cursor.y - 0.15,
      1.3,
      1.3,
    )
    outlineCells(frame, colors.ink, searches.cursor.x, searches.cursor.y)
  }
  context.restore()
})
usePlacing(element, viewport, props)
</script>

<template>
  <div class="stage">
    <canvas
      ref="element"
      tabindex="0"
      role="application"
      :aria-label="`${search.algorithm.name} search`"
      aria-description="Arrows move the cursor, S puts the start there, and G the goal."
    />
  </div>
</template>

<style scoped>
.stage {
  position: relative;
}
canvas {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  outline: none;
  cursor: crosshair;
  touch-action: none;
}
canvas:focus-visible {
  border-radius: var(--radius);
  outline: 1px solid var(--accent);
}
</style>
