<!-- @component Markdown tokens as elements. Whatever has no branch here is shown as it was typed. -->
<script lang="ts">
  import type { Token } from "marked";
  import Tokens from "./Tokens.svelte";
  import { builtIn, decodeEntities, isSafeLink } from "./tokens.ts";

  const MAX_DEPTH = 16;
  const WRAPPERS = { paragraph: "p", blockquote: "blockquote", strong: "strong", em: "em" };

  const { tokens, depth = 0 }: { tokens: Token[]; depth?: number } = $props();
</script>

{#snippet inside(children: Token[])}<Tokens tokens={children} depth={depth + 1} />{/snippet}

{#each builtIn(tokens) as token, index (index)}
  {#if depth > MAX_DEPTH}
    {token.raw}
  {:else if token.type === "text" && token.tokens}
    {@render inside(token.tokens)}
  {:else if token.type === "text"}
    {decodeEntities(token.text)}
  {:else if token.type === "escape"}
    {token.text}
  {:else if token.type === "paragraph" || token.type === "blockquote" || token.type === "strong" || token.type === "em"}
    <svelte:element this={WRAPPERS[token.type]}>{@render inside(token.tokens)}</svelte:element>
  {:else if token.type === "del"}
    <del>{@render inside(token.tokens)}</del>
  {:else if token.type === "heading"}
    <!-- The page has the first two levels. -->
    <svelte:element this={token.depth > 3 ? "h4" : "h3"}>
      {@render inside(token.tokens)}
    </svelte:element>
  {:else if token.type === "codespan"}
    <code>{token.text}</code>
  {:else if token.type === "code"}
    <pre><code>{token.text}</code></pre>
  {:else if token.type === "link" && isSafeLink(token.href)}
    {const target = $derived(token.href.startsWith("#") ? undefined : "_blank")}
    <a href={token.href} title={token.href} {target} rel="noopener noreferrer">
      {@render inside(token.tokens)}
    </a>
  {:else if token.type === "list"}
    <svelte:element this={token.ordered ? "ol" : "ul"} start={token.start || undefined}>
      {#each token.items as item, position (position)}
        <li>{@render inside(item.tokens)}</li>
      {/each}
    </svelte:element>
  {:else if token.type === "table"}
    <table>
      <thead>
        <tr>
          {#each token.header as cell, column (column)}
            <th style:text-align={cell.align}>{@render inside(cell.tokens)}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each token.rows as cells, row (row)}
          <tr>
            {#each cells as cell, column (column)}
              <td style:text-align={cell.align}>{@render inside(cell.tokens)}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {:else if token.type === "hr"}
    <hr />
  {:else if token.type === "br"}
    <br />
  {:else if token.type === "html" && token.block}
    <p>{token.raw}</p>
  {:else if token.type !== "space" && token.type !== "def"}
    {token.raw}
  {/if}
{/each}
