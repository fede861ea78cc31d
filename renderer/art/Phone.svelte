<script lang="ts"></script>

<svg class="art" viewBox="0 0 60 100" aria-hidden="true">
  <rect x="5" y="5" width="50" height="90" rx="10" fill="none" stroke="#f7efdc" stroke-width="6" />
  <rect x="13" y="15" width="34" height="58" rx="3" fill="#93f0b4" />
  <circle cx="30" cy="83" r="4.5" fill="#f7efdc" />
</svg>
