/** Asks the browser not to clear storage by itself. Firefox asks the user in turn, so call it only when they save. */
export async function askToPersist(): Promise<void> {
  try {
    await navigator.storage.persist();
  } catch {
    // Plain HTTP and older browsers have no such request. Saving works all the same.
  }
}
