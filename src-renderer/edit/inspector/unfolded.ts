import { reactive } from 'vue'

/** What has been unfolded in the side panel. It stays so from one selection and tab to the next. */
export const unfolded = reactive({ fields: false, rules: false, look: false, types: false })
