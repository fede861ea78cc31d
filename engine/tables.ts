/** How many tables one host keeps, numbered from 1. */
export const MAX_TABLES = 200;
