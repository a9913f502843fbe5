/** The page's texts, in the language that the address asks for, or else the saved one. */
class Words {
  #shelf;
  #atFirst = SITE.defaultLanguage;

  constructor(shelf) {
    this.#shelf = shelf;
    this.#atFirst = this.language; // In case it cannot be saved.
  }

  get language() {
    const wishes = [new URLSearchParams(location.search).get("lang"), this.#saved()];
    return wishes.find((wish) => Object.hasOwn(SITE.texts, wish)) ?? this.#atFirst;
  }

  say(name) {
    document.documentElement.lang = this.language;
    return SITE.texts[this.language][name];
  }

  #saved() {
    try {
      return JSON.parse(this.#shelf.read("/KEC_GAME/setup.json")).language;
    } catch {
      return undefined;
    }
  }
}

/** A window of the page's own, for what the PC cannot say or do. */
class Note {
  #dialog = document.getElementById("note");
  #field = this.#dialog.querySelector("textarea");
  #words;
  #final = false;

  constructor(words) {
    this.#words = words;
    this.#dialog.addEventListener("close", () => this.#final && this.#dialog.showModal());
  }

  get open() {
    return this.#dialog.open;
  }

  /** Each button closes the note, and then its action gets the field's text. An empty field can be filled. */
  show(text, actions = {}, field = undefined) {
    this.#fill(text, { ...actions, close: () => {} }, field);
  }

  /** The last word: only a restart gets past it. */
  halt(text) {
    this.#fill(text, { restart: () => location.reload() });
    this.#final = true;
  }

  #fill(text, actions, field) {
    if (this.#final) return;
    this.#dialog.querySelector("p").textContent = this.#words.say(text);
    Object.assign(this.#field, { hidden: field === undefined, value: field ?? "", readOnly: Boolean(field) });
    const buttons = Object.entries(actions).map(([name, action]) => this.#button(name, action));
    this.#dialog.querySelector("div").replaceChildren(...buttons);
    if (!this.open) this.#dialog.showModal();
    if (field) this.#field.select();
  }

  #button(name, action) {
    const button = document.createElement("button");
    button.textContent = this.#words.say(name);
    button.onclick = () => {
      this.#dialog.close();
      action(this.#field.value);
    };
    return button;
  }
}
