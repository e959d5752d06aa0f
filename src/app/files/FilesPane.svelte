<script lang="ts">
  import { usePlayground } from "../playground.svelte.ts";
  import Icon from "../ui/Icon.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import MenuButton from "../ui/MenuButton.svelte";
  import { FileActions, templateItems } from "./actions.svelte.ts";
  import FileList from "./FileList.svelte";
  import PathDialog from "./PathDialog.svelte";

  const playground = usePlayground();
  const { workspace, tree } = playground;
  const actions = new FileActions(playground);
  const lastDone = $derived(workspace.history.done.at(-1));
  const lastUndone = $derived(workspace.history.undone.at(-1));
</script>

<section class="pane" aria-label="Files">
  <div class="pane-bar">
    <h2>Files</h2>
    <span class="spacer"></span>
    <IconButton
      compact
      icon="undo"
      label={lastDone ? `Undo: ${lastDone.label}` : "Undo"}
      disabled={!lastDone}
      onclick={() => workspace.undo()}
    />
    <IconButton
      compact
      icon="redo"
      label={lastUndone ? `Redo: ${lastUndone.label}` : "Redo"}
      disabled={!lastUndone}
      onclick={() => workspace.redo()}
    />
    <MenuButton
      label="Add"
      class="compact outlined"
      items={() => [...templateItems(playground), ...actions.creationItems(tree.selected)]}
    >
      <Icon name="plus" size={14} /> Add
    </MenuButton>
  </div>
  <FileList {actions} />
</section>

{#if actions.request}<PathDialog request={actions.request} {actions} />{/if}

<style>
  h2 {
    font-weight: 500;
  }
</style>
