//! Which turma Hoje shows, and the links that bring it up to date.

use leptos::prelude::*;
use rules::text::counted;
use rules::turma::{Membership, NEW_ID_BITS, Pasted, PastedDuel, PersonId, TurmaError, TurmaLink};

use crate::services::Services;
use crate::storage::migrate_records;

#[derive(Clone, Copy)]
pub struct Turmas {
    services: Services,
    /// The one on the page. Another tab never changes which that is.
    pub shown: Memo<Option<Membership>>,
    /// Why the link in the address changed nothing.
    pub refusal: RwSignal<Option<TurmaError>>,
    /// The turma that was opened on this page by a link, a paste or a button, or that was just
    /// created.
    chosen: RwSignal<Option<u32>>,
}

impl Turmas {
    pub fn new(services: Services) -> Self {
        let store = services.store;
        migrate_records(store);
        let link = TurmaLink::in_route(services.route.get(), services.today.get());
        let chosen = RwSignal::new(
            link.as_ref()
                .and_then(|link| Some(link.as_ref().ok()?.turma.id)),
        );
        let latest = store.turmas().latest();
        let shown = Memo::new(move |shown: Option<&Option<Membership>>| {
            let preferred = shown
                .and_then(Option::as_ref)
                .map(|it| it.turma.id)
                .or(latest);
            let members = || store.turmas().joined();
            let asked_for = chosen.get().and_then(|id| store.turmas().find(id));
            asked_for.or_else(|| members().max_by_key(|it| preferred == Some(it.turma.id)))
        });

        let turmas = Self {
            services,
            shown,
            refusal: RwSignal::new(None),
            chosen,
        };
        Effect::new(move || {
            if let Some(link) = link.clone() {
                turmas.refusal.set(untrack(|| turmas.take(link)).err());
            }
        });
        turmas
    }

    pub fn show(self, id: u32) {
        self.chosen.set(Some(id));
        self.services.store.turmas().set_latest(id);
    }

    pub fn create(self, turma_name: &str, own_name: &str) -> Result<(), TurmaError> {
        let id = self.services.random_below(u32::MAX);
        let mut turma = Membership::create(id, turma_name)?;
        turma.join_as_new(own_name, self.new_person_id(), self.services.today.get())?;
        self.add(turma)
    }

    pub fn leave(self, id: u32) {
        self.services.store.turmas().change(id, Membership::leave);
        self.chosen.set(None);
    }

    /// Returns what to tell the player, and the text's links to puzzles.
    pub fn paste(self, text: &str) -> (String, Vec<PastedDuel>) {
        self.refusal.set(None);
        let Pasted { links, duels } = match Pasted::read(text, self.services.today.get()) {
            Ok(pasted) => pasted,
            Err(refusal) => return (refusal.to_string(), Vec::new()),
        };
        let outcomes = Vec::from_iter(links.into_iter().map(|link| self.take(link)));
        let taken = outcomes.iter().flatten().count();
        let said = [
            (taken > 0).then(|| format!("Tabela atualizada com {}.", counted(taken, "link"))),
            outcomes
                .iter()
                .find_map(|outcome| outcome.err())
                .map(|refusal| refusal.to_string()),
        ];
        (Vec::from_iter(said.into_iter().flatten()).join(" "), duels)
    }

    pub fn new_person_id(self) -> PersonId {
        self.services.random_below(1 << NEW_ID_BITS)
    }

    fn take(self, link: Result<TurmaLink, TurmaError>) -> Result<(), TurmaError> {
        self.add(Membership::invited(link?.turma))
    }

    fn add(self, membership: Membership) -> Result<(), TurmaError> {
        let id = membership.turma.id;
        self.services.store.turmas().merge(membership)?;
        self.show(id);
        Ok(())
    }
}
