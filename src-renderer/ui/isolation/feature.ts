// A name can reach any sentence or tooltip, so the page's text is isolated in one place, between
// Vue's writing it and the browser's drawing it.
import { isolate } from '#core/isolate'
import type { Feature } from '../../features'

/** What is being edited must stay exactly as it was typed. */
const EDITORS = 'textarea, [contenteditable]'

function isolateNode(node: Node): void {
  if (node instanceof Text) {
    const text = isolate(node.data)
    if (text !== node.data && !node.parentElement?.closest(EDITORS)) node.data = text
  } else if (node instanceof HTMLElement) {
    const title = isolate(node.title)
    if (title !== node.title) node.title = title
  }
}

function isolateTree(root: Node): void {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT)
  for (let node: Node | null = root; node; node = walker.nextNode()) isolateNode(node)
}

function isolateChanges(records: MutationRecord[]): void {
  for (const { type, target, addedNodes } of records) {
    if (type === 'childList') addedNodes.forEach(isolateTree)
    else isolateNode(target)
  }
}

export default {
  start() {
    const changes = { childList: true, characterData: true, attributeFilter: ['title'] }
    new MutationObserver(isolateChanges).observe(document, { subtree: true, ...changes })
  },
} satisfies Feature
