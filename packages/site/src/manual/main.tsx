import "@sumula/web/disable-zod-eval";
import "@sumula/web/style.css";
import "./manual.css";
import { useStoredPreferences } from "@sumula/web";
import { render } from "preact";
import { useState } from "preact/hooks";
import { addressOf, contentsPage, renderPage } from "./pages.ts";
import { search } from "./search.ts";

const mostResults = 40;

const query = new URLSearchParams(location.search);
const page = renderPage(query.get("pagina") ?? contentsPage);

function Results({ words }: { words: string }) {
  const found = search(words);
  return (
    <>
      <h1 aria-live="polite">
        {found.length === 0 ? "Nada encontrado" : `${found.length} ${found.length === 1 ? "trecho" : "trechos"}`}
      </h1>
      <ol class="search-results">
        {found.slice(0, mostResults).map(({ address, place, name, text }) => (
          <li key={address}>
            <a href={address}>
              <span class="hint">{place}</span>
              <b>{name}</b>
              <span class="search-excerpt">{text}</span>
            </a>
          </li>
        ))}
      </ol>
      {found.length > mostResults && <p class="hint">Estes são os {mostResults} primeiros. Use mais palavras.</p>}
    </>
  );
}

function Manual() {
  useStoredPreferences();
  const [words, setWords] = useState(query.get("busca") ?? "");

  /** The words go in the address, so that going back from a result shows the results again. */
  function type(typed: string): void {
    query.set("busca", typed);
    history.replaceState(null, "", `?${query}`);
    setWords(typed);
    scrollTo(0, 0);
  }

  return (
    <>
      <header class="page-header manual-header">
        <a href="./" aria-label="Página inicial da Súmula">
          <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" />
        </a>
        <a href={addressOf(contentsPage)}>Índice</a>
        <input
          type="search"
          aria-label="Buscar no manual"
          placeholder="Buscar no manual"
          value={words}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </header>
      <main class="manual-page panel">
        {words.trim() && <Results words={words} />}
        <div hidden={Boolean(words.trim())} ref={(holder) => page && holder?.replaceChildren(page)}>
          {!page && <h1>O manual não tem esta página</h1>}
        </div>
      </main>
    </>
  );
}

if (page) document.title = `${page.querySelector("h1")?.textContent} · Súmula`;
render(<Manual />, document.getElementById("app") ?? document.body);
