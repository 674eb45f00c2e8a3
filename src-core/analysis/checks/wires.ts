import type { Level } from '../../level/level'
import { heardIn } from '../../level/signal'
import { valuesOf } from '../../level/thing'
import type { AnyThing } from '../../level/things'
import { kindsWith } from '../../mechanics/kinds'
import { quote } from '../../wording'
import { thingAt } from '../phrases'
import { problems, type Problem } from './problem'

/** By signal: the first thing that names it in this field. */
function firstToName(level: Level, key: 'sends' | 'when'): Map<string, AnyThing> {
  const first = new Map<string, AnyThing>()
  for (const thing of kindsWith(key).flatMap((kind): readonly AnyThing[] => level.things(kind))) {
    const name = heardIn(valuesOf(thing)[key] as string)
    if (name && !first.has(name)) first.set(name, thing)
  }
  return first
}

/** Signals that nothing sends, or that nothing hears. */
export function wireProblems(level: Level): Problem[] {
  const [sent, heard] = [firstToName(level, 'sends'), firstToName(level, 'when')]
  const told = new Set(level.signals.filter(({ text }) => text).map(({ name }) => name))
  const loose = (ends: Map<string, AnyThing>, isJoined: (name: string) => boolean) =>
    [...ends]
      .filter(([name]) => !isJoined(name))
      .map(([name, thing]) => ({ name, thing, x: thing.x, y: thing.y }))
  return [
    ...problems(
      'signal-unsent',
      loose(heard, (name) => sent.has(name)),
      ({ name, thing }) =>
        `nothing sends the signal ${quote(name)}, which ${thingAt(thing)} hangs on`,
    ),
    ...problems(
      'signal-unheard',
      loose(sent, (name) => heard.has(name) || told.has(name)),
      ({ name, thing }) => `nothing hears the signal ${quote(name)}, which ${thingAt(thing)} sends`,
    ),
  ]
}
