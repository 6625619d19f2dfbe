<!-- @component
Sets `data-text="large"` on the page while the system enlarges text, so that rows of one line may wrap.
It measures a letter, as Android's text zoom shows in no media query.
-->
<script lang="ts">
  const LARGE_FROM_PX = 20;

  let height = $state(0);

  $effect(() => {
    document.documentElement.dataset.text = height >= LARGE_FROM_PX ? 'large' : 'usual';
  });
</script>

<div aria-hidden="true" bind:offsetHeight={height}>&nbsp;</div>

<style>
  div {
    position: fixed;
    top: 0;
    visibility: hidden;
    line-height: 1;
  }
</style>
