// The state of a solve: letters, the cursor and the moves on them. It knows nothing of the page.
// A square is named by its index, row by row. An entry is {squares, direction}.

class Solver {
  constructor({ width, answers, sizes }, entries, squares, given) {
    Object.assign(this, { width, answers, sizes, entries, given });
    this.letters = new Map(squares.map((square) => [square, given.get(square) ?? ""]));
    this.wrong = new Set();
    this.revealed = new Set();
    this.entriesAt = new Map(squares.map((square) => [square, []]));
    for (const entry of entries) {
      for (const square of entry.squares) this.entriesAt.get(square).push(entry);
    }
    this.select(entries[0]?.squares[0] ?? squares[0], "across");
  }

  /** The squares of the current word. A square that is in no word stands alone. */
  get word() {
    return this.entry?.squares ?? [this.square];
  }

  get solved() {
    const right = ([square, letter]) => letter && letter === (this.answers[square] || letter);
    return Boolean(this.answers) && [...this.letters].every(right);
  }

  select(square, direction = this.entry?.direction) {
    const here = this.entriesAt.get(square);
    this.square = square;
    this.entry = here.find((entry) => entry.direction === direction) ?? here[0];
    this.endRun();
  }

  /** Go to an entry's first square, even if it is filled, so that the whole word can be typed. */
  selectEntry(entry) {
    this.select(entry.squares[0], entry.direction);
  }

  /** The entry that is `step` places on in the lists, wrapping round. */
  neighbour(step) {
    return this.entries.at((this.entries.indexOf(this.entry) + step) % this.entries.length);
  }

  turn() {
    this.select(this.square, this.entry?.direction === "across" ? "down" : "across");
  }

  /** Go to the nearest white square in a line, over any gap. */
  move(down, across) {
    let row = Math.floor(this.square / this.width) + down;
    let col = (this.square % this.width) + across;
    const inside = () => col >= 0 && col < this.width && this.sizes[row * this.width + col];
    while (inside() && !this.letters.has(row * this.width + col)) {
      row += down;
      col += across;
    }
    this.select(inside() ? row * this.width + col : this.square, down ? "down" : "across");
  }

  /**
   * Lay out all that was typed since the cursor was last placed. An input method rewrites that
   * text as it goes ("ka" becomes "か"), so each call starts again from the squares as they were.
   */
  type(typed, composing) {
    const squares = this.run?.squares ?? this.word.slice(this.word.indexOf(this.square));
    this.run ??= { squares, before: squares.map((square) => this.letters.get(square)) };
    const rest = [...typed];
    this.run.last = undefined;
    this.square = squares[0];
    squares.forEach((square, place) => {
      const size = this.sizes[square];
      let taken = rest.splice(0, size);
      if (place === squares.length - 1 && rest.length && !composing) {
        taken = rest.slice(-(rest.length % size || size)); // Typing on replaces the last letter.
      }
      this.write(square, taken.join("") || this.run.before[place]);
      if (!taken.length) return;
      this.run.last = square;
      this.square = taken.length === size ? (squares[place + 1] ?? square) : square;
    });
  }

  endRun() {
    this.run = undefined;
  }

  /** Backspace: clear what was just typed, or else this square, or else the one before it. */
  erase() {
    const filled = this.letters.get(this.square) && !this.given.has(this.square);
    const previous = this.word[this.word.indexOf(this.square) - 1] ?? this.square;
    this.select(this.run?.last ?? (filled ? this.square : previous));
    this.write(this.square, "");
  }

  write(square, letter) {
    if (this.given.has(square) || this.letters.get(square) === letter) return;
    this.letters.set(square, letter);
    this.wrong.delete(square);
    this.revealed.delete(square);
  }

  check() {
    for (const [square, letter] of this.letters) {
      if (letter && letter !== (this.answers[square] || letter)) this.wrong.add(square);
    }
  }

  reveal(squares) {
    for (const square of squares) {
      if (!this.answers[square] || this.letters.get(square) === this.answers[square]) continue;
      this.write(square, this.answers[square]);
      this.revealed.add(square);
    }
  }

  clear() {
    for (const square of this.letters.keys()) this.write(square, "");
  }

  get progress() {
    return { letters: [...this.letters].filter(([, letter]) => letter), revealed: [...this.revealed] };
  }

  set progress({ letters, revealed }) {
    this.clear();
    for (const [square, letter] of letters) {
      if (this.letters.has(square)) this.write(square, String(letter));
    }
    this.revealed = new Set(revealed);
  }
}
