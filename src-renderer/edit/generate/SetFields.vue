<script setup lang="ts">
import { LENGTHS, SET_SIZES } from '#core/generate/maze-set'
import NumberField from '../../ui/NumberField.vue'
import { useGenerateForm } from './generate-form'

const { set } = useGenerateForm().form
</script>

<template>
  <NumberField v-model="set.count" label="Count" :range="SET_SIZES" />
  <NumberField
    v-model="set.shortest"
    label="Length from"
    none="as usual"
    :range="LENGTHS"
    @clear="set.shortest = null"
  />
  <NumberField
    v-model="set.longest"
    label="Length to"
    none="as usual"
    :range="LENGTHS"
    @clear="set.longest = null"
  />
</template>
