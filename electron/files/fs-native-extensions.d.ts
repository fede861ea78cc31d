declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on an open file; false if another holds it. */
  export function tryLock(descriptor: number): boolean;
}
