const traits = [
  "Aceleração",
  "Ataque Especial II (Força)",
  "Pontos de Vida Extras ×2",
  "Voo",
  "Tiro Múltiplo",
  "Arena (rios)",
];
const syllables = ["ba", "ce", "di", "fo", "gu", "la", "me", "ni", "po", "ru"];

/** Stat blocks with wrapped lines and prose. Each has a name and a trait that no other has. */
export function bestiary(megabytes) {
  const blocks = [];
  for (let n = 0, size = 0; size < megabytes * 1e6; n++) {
    const word = [...String(n)].map((digit) => syllables[digit]).join("");
    const block = `Bicho Ta${word}, ${5 + (n % 20)}N
F${n % 5} (corte), H${n % 4}, R${1 + (n % 3)}, A1, PdF0; ${5 + (n % 40)} PVs, 10 PMs; ${traits[n % 6]}, Sentidos
Especiais (radar), Casco Zo${word} e ${traits[(n + 1) % 6]}; Inculto.
Ele vive no brejo de Za${word}, e só sai à noite.
`;
    blocks.push(block);
    size += Buffer.byteLength(block) + 1;
  }
  return blocks.join("\n");
}
