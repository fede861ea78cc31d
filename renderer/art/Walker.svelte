<script lang="ts"></script>

<!-- The loser, head down, wallet out. -->
<svg class="art" viewBox="0 0 70 100" aria-hidden="true">
  <circle cx="43" cy="13" r="10" fill="#f7efdc" />
  <g fill="none" stroke="#f7efdc" stroke-linecap="round" stroke-linejoin="round">
    <path d="M35 31 29 57" stroke-width="15" />
    <path d="M30 59 45 73 48 94H55M28 60 22 78 8 90M34 30 19 40 14 54M37 32 45 46 57 47" stroke-width="8" />
  </g>
  <rect x="54" y="37" width="15" height="11" rx="2" fill="#b97640" transform="rotate(-15 61 42)" />
</svg>
