<script lang="ts"></script>

<!-- A twin-engined fighter-bomber, from above, flying to the right. -->
<svg class="art" viewBox="0 0 100 120" aria-hidden="true">
  <g fill="#dfe6d4">
    <path d="M68 56 64 6Q62-1 56 5L42 56V64L56 115Q62 121 64 114L68 64Z" />
    <path d="M18 58 14 39Q10 35 7 40L5 58V62L7 80Q10 85 14 81L18 62Z" />
    <path d="M2 60Q30 54 72 53Q94 54 96 60Q94 66 72 67Q30 66 2 60Z" />
    <path d="M44 41Q66 34 86 38L91 41 86 44Q66 48 44 41ZM44 79Q66 72 86 76L91 79 86 82Q66 86 44 79Z" />
  </g>
  <path d="M87 29V53M87 67V91" stroke="#dfe6d4" stroke-width="1.5" opacity="0.7" />
  <ellipse cx="75" cy="60" rx="7" ry="3.5" fill="#27465c" />
  <g fill="#c62a1c" stroke="#27465c" stroke-width="3">
    <circle cx="59" cy="19" r="3.8" />
    <circle cx="59" cy="101" r="3.8" />
  </g>
</svg>
