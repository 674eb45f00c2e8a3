import { h, type FunctionalComponent } from 'vue'
import PaintOptions from './PaintOptions.vue'

/** The options bar of a paint tool, with only the controls that the tool heeds. */
export function optionsBar(controls: InstanceType<typeof PaintOptions>['$props']) {
  const bar: FunctionalComponent = () => h(PaintOptions, controls)
  bar.props = ['document']
  return bar
}
