<script lang="ts"></script>

<svg class="art" viewBox="0 0 92 100" aria-hidden="true">
  <path d="M64 40H76a11 11 0 0 1 11 11V68a11 11 0 0 1-11 11H64" fill="none" stroke="#f7efdc" stroke-width="8" />
  <path d="M10 26H66V89a8 8 0 0 1-8 8H18a8 8 0 0 1-8-8Z" fill="#f0a51d" stroke="#f7efdc" stroke-width="4" />
  <path d="M24 50V84M38 54V84M52 50V84" stroke="#ffd56b" stroke-width="6" stroke-linecap="round" />
  <path
    d="M8 34A12 12 0 0 1 13 12A15 15 0 0 1 38 8A14 14 0 0 1 61 12A12 12 0 0 1 65 35H34v7a6 6 0 0 1-12 0v-7Z"
    fill="#fffaf0"
  />
</svg>
