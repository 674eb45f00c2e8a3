import { formatCount, LIMITS } from '../limits'

/** The moves of a script as typed, one lowercase letter each: case and spaces are ignored. */
export const scriptMoves = (script: string): string => script.replace(/\s+/g, '').toLowerCase()

export function scriptProblem(subject: string, script: string): string | null {
  const stray = /[^wasdWASD.\s]/u.exec(script)
  if (stray) {
    const found = `${JSON.stringify(stray[0])} at character ${stray.index + 1}`
    return `${subject} has ${found}; it may hold w, a, s, d and . to wait`
  }
  const most = LIMITS.turns.max
  if (script.length <= most || scriptMoves(script).length <= most) return null
  return `${subject} is too long; it may have ${formatCount(most)} moves`
}
