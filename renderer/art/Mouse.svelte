<script lang="ts"></script>

<svg class="art" viewBox="0 0 100 100" aria-hidden="true">
  <g fill="#cfc8bd">
    <circle cx="21" cy="28" r="20" />
    <circle cx="79" cy="28" r="20" />
  </g>
  <g fill="#e9a9a4">
    <circle cx="21" cy="28" r="12" />
    <circle cx="79" cy="28" r="12" />
  </g>
  <path d="M50 94C38 88 22 70 22 54a28 26 0 0 1 56 0c0 16-16 34-28 40Z" fill="#cfc8bd" />
  <path d="M38 80 12 75M39 85 15 90M62 80l26-5M61 85l24 5" stroke="#f7efdc" stroke-width="2.5" stroke-linecap="round" />
  <g fill="#17120c">
    <circle cx="39" cy="58" r="4.5" />
    <circle cx="61" cy="58" r="4.5" />
  </g>
  <circle cx="50" cy="87" r="7" fill="#d9756e" />
</svg>
