<script lang="ts"></script>

<svg class="art" viewBox="0 0 64 100" aria-hidden="true">
  <path
    d="M20 30c-8-9 8-13 0-24M33 28c-8-9 8-14 0-25M46 30c-8-9 8-13 0-24"
    fill="none"
    stroke="#e6ece4"
    stroke-width="3.5"
    stroke-linecap="round"
  />
  <path d="M6 37H58L50 96H14Z" fill="#ffffff1f" stroke="#f7efdc" stroke-width="4" stroke-linejoin="round" />
  <path d="M12 51H52L47.5 83H16.5Z" fill="#a8e2f2" />
  <path d="M19 56l3 22" stroke="#fff" stroke-width="3" stroke-linecap="round" />
  <path d="M15 87H49L48 94H16Z" fill="#f7efdc" />
</svg>
