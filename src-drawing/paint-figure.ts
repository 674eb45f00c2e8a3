import { DEFAULT_STROKE, type Figure, type Shape } from '#core/sprites/figure'
import { userImage } from '#core/formats/image/user-picture'

type Context = OffscreenCanvasRenderingContext2D

function paintShape(context: Context, { fill, stroke, width, matrix, ...shape }: Shape): void {
  const path = new Path2D(shape.path)
  context.save()
  if (matrix) context.transform(...matrix)
  if (fill) {
    context.fillStyle = fill
    context.fill(path)
  }
  if (stroke) {
    context.strokeStyle = stroke
    context.lineWidth = width ?? DEFAULT_STROKE
    context.stroke(path)
  }
  context.restore()
}

/** On a clear square canvas that is scaled to the figures' grid. */
export function paintFigure(context: Context, figure: Figure): void {
  const own = userImage(figure, context.canvas.width)
  if (own)
    context.putImageData(new ImageData(new Uint8ClampedArray(own.data.buffer), own.width), 0, 0)
  Object.assign(context, { lineJoin: 'round', lineCap: 'round' })
  for (const shape of [...(own ? [] : figure.shapes), ...(figure.overlay ?? [])])
    paintShape(context, shape)
}
