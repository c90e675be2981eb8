// Edits that the server has not confirmed, kept in the browser. Each open page keeps its own.

export const ID_LENGTH = 8;

export class Unsaved {
  // Whether the browser had no room for the last edits.
  isFull = false;

  /**
   * @param {Record<string, string>} storage As `localStorage`.
   * @param {string} prefix Names the project, the page and the person.
   * @param {string} page This page's id. It is new after a reload, and in a duplicated tab.
   * @param {() => Promise<string[]>} openPages
   */
  constructor(storage, prefix, page, openPages) {
    this.storage = storage;
    this.prefix = `${prefix} `;
    this.page = page;
    this.openPages = openPages;
  }

  /** @param {string} document @param {UnsavedWork | null} work */
  keep(document, work, page = this.page) {
    const key = `${page}${this.prefix}${document}`;
    try {
      if (work) this.storage[key] = JSON.stringify(work);
      else delete this.storage[key];
      this.isFull = false;
    } catch {
      this.isFull = true;
    }
  }

  // What pages that are now closed have left. A page that is still open saves its own.
  /** @returns {Promise<LeftWork[]>} */
  async left() {
    /** @type {(open: string[]) => string[]} */
    const keys = (open) =>
      Object.keys(this.storage).filter(
        (key) => key.startsWith(this.prefix, ID_LENGTH) && !open.includes(key.slice(0, ID_LENGTH)),
      );
    if (!keys([this.page]).length) return [];
    return keys([this.page, ...(await this.openPages())]).map((key) => ({
      page: key.slice(0, ID_LENGTH),
      document: key.slice(ID_LENGTH + this.prefix.length),
      work: { disputes: [], ...JSON.parse(this.storage[key]) },
    }));
  }
}
