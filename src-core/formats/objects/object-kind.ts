export type ObjectKind = 'monster' | 'gold' | 'exit' | 'hero'

// In this order, so that an "EnemySpawn" is a monster and a "PlayerExit" an exit.
const TELLING_WORDS: [ObjectKind, RegExp][] = [
  [
    'monster',
    /^(?:monster|enem(?:y|ie)|mob|foe|boss|bat|demon|dragon|ghost|goblin|ogre|orc|rat|skeleton|slime|snake|spider|troll|zombie)s?$/,
  ],
  ['gold', /^(?:gold|coin|treasure|chest|gem|diamond|loot|money)s?$/],
  ['exit', /^(?:exit|goal|finish|end|stair)s?$/],
  ['hero', /^(?:hero|heroe|player|start|spawn|spawnpoint|playerstart)s?$/],
]

/** What the first of these labels that has a telling word says an object is. */
export function objectKind(labels: readonly string[]): ObjectKind | undefined {
  for (const label of labels) {
    const words = label.slice(0, 200).match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []
    const match = TELLING_WORDS.find(([, telling]) =>
      words.some((word) => telling.test(word.toLowerCase())),
    )
    if (match) return match[0]
  }
  return undefined
}
