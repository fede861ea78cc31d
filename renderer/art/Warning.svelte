<script lang="ts"></script>

<svg class="art" viewBox="0 0 100 100" aria-hidden="true">
  <path d="M50 12 93 88H7Z" fill="#ffb4a4" stroke="#ffb4a4" stroke-width="12" stroke-linejoin="round" />
  <path d="M50 34V60M50 78v1" stroke="#17120c" stroke-width="11" stroke-linecap="round" />
</svg>
