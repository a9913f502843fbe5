/** Our part of localStorage. Where the browser blocks that, it is empty and takes nothing. */
class Shelf {
  static PREFIX = "schnap31:";

  names() {
    const keys = this.#attempt(() => Object.keys(localStorage)) ?? [];
    return keys.filter((key) => key.startsWith(Shelf.PREFIX)).map((key) => key.slice(Shelf.PREFIX.length));
  }

  read(name) {
    return this.#attempt(() => localStorage.getItem(Shelf.PREFIX + name)) ?? undefined;
  }

  write(name, text) {
    try {
      localStorage.setItem(Shelf.PREFIX + name, text);
    } catch (error) {
      return error.name;
    }
  }

  remove(name) {
    this.#attempt(() => localStorage.removeItem(Shelf.PREFIX + name));
  }

  #attempt(use) {
    try {
      return use();
    } catch {
      return undefined;
    }
  }
}
