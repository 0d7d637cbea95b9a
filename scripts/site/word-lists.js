// Packs data/ into the one file that the word game downloads; src/word/lexicon.rs reads it.
import { readFileSync } from "node:fs";

/**
 * Drops from each word the letters that it shares with the one before.
 * @param {string} name
 */
function frontCoded(name) {
  const words = readFileSync(`data/${name}.txt`, "utf8").trim().split(/\r?\n/);
  const lines = words.map((word, index) => {
    const shared = [...word].findIndex((letter, at) => letter !== words[index - 1]?.[at]);
    if (word.length !== 5 || shared < 0) throw new Error(`data/${name}.txt: bad line "${word}"`);
    return `${word.slice(shared)}\n`;
  });
  return lines.join("");
}

export const packWordLists = () => ["accepted", "answers", "daily"].map(frontCoded).join("\n");
