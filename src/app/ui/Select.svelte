<!-- @component A choice that stays on `value` until its owner changes that. -->
<script lang="ts" generics="Value extends string">
  import Icon from "./Icon.svelte";

  interface Props {
    label: string;
    value: Value;
    options: { value: Value; label: string }[];
    onpick: (value: Value) => void;
  }

  const { label, value, options, onpick }: Props = $props();

  function pick(select: HTMLSelectElement) {
    const picked = options[select.selectedIndex];
    select.value = value;
    if (picked) onpick(picked.value);
  }
</script>

<span class="picker">
  <select
    class="button outlined"
    aria-label={label}
    {value}
    onchange={({ currentTarget }) => pick(currentTarget)}
  >
    {#each options as option (option.value)}
      <option value={option.value}>{option.label}</option>
    {/each}
  </select>
  <Icon name="down" size={14} />
</span>

<style>
  .picker {
    position: relative;
    display: flex;
  }
  select {
    flex: 1;
    padding-right: 28px;
    border: 0;
    cursor: pointer;
    appearance: none;
  }
  .picker :global(svg) {
    position: absolute;
    top: 8px;
    right: 8px;
    pointer-events: none;
  }
</style>
