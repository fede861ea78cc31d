<script lang="ts"></script>

<svg class="art" viewBox="0 0 100 100" aria-hidden="true">
  <path d="M26 16H9c0 20 8 29 23 32M74 16H91c0 20-8 29-23 32" fill="none" stroke="#d9a021" stroke-width="7" />
  <path d="M24 4H76V32A26 28 0 0 1 56 60V76H44V60A26 28 0 0 1 24 32Z" fill="#ffc83d" />
  <path d="M32 10H39V34q0 10 5 17-12-4-12-19Z" fill="#ffe9a8" />
  <path d="M33 74H67l3 9H30Z" fill="#d9a021" />
  <rect x="23" y="82" width="54" height="15" rx="3" fill="#6d3b18" />
</svg>
