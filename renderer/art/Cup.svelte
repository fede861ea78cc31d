<script lang="ts"></script>

<svg class="art" viewBox="0 0 100 100" aria-hidden="true">
  <path d="M29 4H71a6 6 0 0 1 6 5L90 84H10L23 9a6 6 0 0 1 6-5Z" fill="#9a5a2b" />
  <path d="M31 10H40L34 80H19Z" fill="#b97640" />
  <path d="M23 18H77M13 73H87" stroke="#f3d9a4" stroke-width="2.5" stroke-dasharray="5 4" />
  <rect x="4" y="81" width="92" height="16" rx="7" fill="#6d3b18" />
</svg>
