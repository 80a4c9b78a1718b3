// Restart crossword-layout-generator on shuffled input. Arguments and output: see python_peers.py.
const { generateLayout } = require("crossword-layout-generator");

const [, , , , seconds, , ...words] = process.argv;
const print = console.log;
console.log = () => {}; // The library logs every word.

const start = performance.now();
const elapsed = () => (performance.now() - start) / 1000;
while (elapsed() < Number(seconds)) {
  const shuffled = words.map((answer) => ({ answer, clue: "", order: Math.random() }));
  shuffled.sort((one, other) => one.order - other.order);
  const layout = generateLayout(shuffled)
    .result.filter((word) => word.orientation !== "none")
    .map((word) => [word.answer, word.starty, word.startx, word.orientation === "down"]);
  print(JSON.stringify([elapsed(), layout]));
}
