use leptos::prelude::*;

/// "Como jogar". The example is TORTA played against TERMO.
#[component]
pub fn Help() -> impl IntoView {
    view! {
        <div class="prose">
            <p>"Descubra a palavra de 5 letras em 6 tentativas. Se a resposta for TERMO:"</p>
            <p class="mini-row" role="img" aria-label="A tentativa TORTA">
                <span data-mark="correct">"T"</span>
                <span data-mark="present">"O"</span>
                <span data-mark="correct">"R"</span>
                <span data-mark="absent">"T"</span>
                <span data-mark="absent">"A"</span>
            </p>
            <ul class="legend">
                <li><span data-mark="correct">"R"</span>" está no lugar certo."</li>
                <li><span data-mark="present">"O"</span>" está na palavra, em outro lugar."</li>
                <li><span data-mark="absent">"A"</span>" não está na palavra."</li>
                <li><span data-mark="absent">"T"</span>" sobrou: a palavra só tem um T."</li>
            </ul>
            <p>"Na dúvida, toque numa letra já jogada: ela explica a própria cor."</p>
            <p>"Acentos e cedilha aparecem sozinhos e não contam como pista."</p>
            <p>"Toque numa casa vazia, ou use as setas, para digitar fora de ordem."</p>
            <p>"Com 2 ou 4 palavras, cada tentativa vale para todas, e você tem 7 ou 9."</p>
            <p>"A diária é a mesma para todo mundo e muda à meia-noite de Brasília."</p>
            <p class="aside">
                "Palavras do dicionário VERO. "
                <a href="licenses.txt" target="_blank">"Créditos e licenças"</a>
            </p>
        </div>
    }
}
