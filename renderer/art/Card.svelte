<script lang="ts"></script>

<svg class="art" viewBox="0 0 64 100" aria-hidden="true">
  <g transform="rotate(8 32 50)">
    <rect x="8" y="16" width="48" height="68" rx="7" fill="#ffd93d" />
    <path d="M32 31V54M32 68v1" stroke="#17120c" stroke-width="9" stroke-linecap="round" />
  </g>
</svg>
