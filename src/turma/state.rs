//! The player's turmas, and the links that bring them up to date.

use leptos::prelude::*;
use rules::Day;
use rules::links::Place;
use rules::text::counted;
use rules::turma::{
    ID_BITS, MemberId, Membership, Pasted, PastedDuel, Refusal, Report, Role, Table,
};

use crate::records::{Records, use_records};
use crate::services::{Services, use_services};
use crate::sharing::post_style;

#[derive(Clone, Copy)]
pub struct Turmas {
    services: Services,
    records: Records,
    /// The one on the page. It never decides where a post goes.
    pub shown: Memo<Option<Membership>>,
    pub table: Memo<Option<Table>>,
    /// Of the link in the address: who sent it, and when.
    pub link: RwSignal<Option<(Option<MemberId>, Day)>>,
    /// Why that link changed nothing.
    pub refusal: RwSignal<Option<Refusal>>,
    /// The turma that a link, a paste or a tab has asked for on this page.
    chosen: RwSignal<Option<u32>>,
}

/// Made for the first component that asks, and shared with those beneath it.
pub fn use_turmas() -> Turmas {
    use_context().unwrap_or_else(|| {
        let turmas = Turmas::new(use_services(), use_records());
        provide_context(turmas);
        turmas
    })
}

impl Turmas {
    pub fn new(services: Services, records: Records) -> Self {
        let Services { store, today, route, .. } = services;
        let (link, refusal, chosen): (_, _, RwSignal<_>) = Default::default();
        let shown = Memo::new(move |_| {
            let (chosen, latest) = (chosen.get(), store.latest_turma());
            let is_offered = |it: &Membership| match it.role {
                _ if chosen == Some(it.turma.id) => true,
                Role::Invited => route.read().place == Place::Turma,
                role => role == Role::Member,
            };
            let offered = records.turmas.get().into_iter().filter(is_offered);
            offered.max_by_key(|it| {
                (chosen == Some(it.turma.id), it.role, latest == Some(it.turma.id))
            })
        });
        let table = Memo::new(move |_| Some(Table::of(shown.read().as_ref()?, today.get())));
        Self { services, records, shown, table, link, refusal, chosen }
    }

    pub fn role(self) -> Option<Role> {
        Some(self.shown.read().as_ref()?.role)
    }

    pub fn show(self, id: u32) {
        self.chosen.set(Some(id));
        self.services.store.set_latest_turma(id);
    }

    /// The day's post for that turma or, with none, one that leads to Hoje.
    pub fn day_text(self, turma: Option<&Membership>) -> Result<String, Refusal> {
        let (post, today) = (self.records.day_post(), self.services.today.get());
        let (post, hash) = match turma {
            Some(turma) => (post.for_turma(&Table::of(turma, today)), turma.report(today)?.hash()),
            None => (post, Place::Today.hash()),
        };
        Ok(post.text(post_style(self.services), &self.services.platform.link_to(&hash)))
    }

    pub fn create(self, turma_name: &str, name: &str) -> Result<(), Refusal> {
        let Services { platform, store, today, .. } = self.services;
        let [turma_name, name] = [turma_name, name].map(|text| platform.normalize(text));
        let ids = (platform.random_below(u32::MAX), self.new_row());
        store.merge_turma(Membership::create(&turma_name, &name, ids, today.get())?)?;
        self.show(ids.0);
        Ok(())
    }

    pub fn namesake(self, typed: &str) -> Option<(MemberId, String)> {
        self.shown.read().as_ref()?.namesake(&self.services.platform.normalize(typed))
    }

    /// Joins the turma on the page, or changes the player's name in it.
    pub fn take_name(self, typed: &str) -> Result<(), Refusal> {
        let name = self.services.platform.normalize(typed);
        self.change(|turma, today| turma.take_name(&name, self.new_row(), today)).unwrap_or(Ok(()))
    }

    pub fn claim(self, person: MemberId) {
        self.change(|turma, today| turma.claim(person, self.new_row(), today));
    }

    /// The points so far stay in the player's row, in case they come back.
    pub fn leave(self) {
        self.change(|turma, today| {
            *turma = turma
                .clone()
                .with_results(&self.services.store.fair(&self.records.dailies.read()), today);
            turma.leave();
        });
    }

    /// Reads the turma on the page from storage again, changes it and writes it, all at once.
    pub fn change<T>(self, change: impl FnOnce(&mut Membership, Day) -> T) -> Option<T> {
        let store = self.services.store;
        let mut membership = store.turma(self.shown.get()?.turma.id)?;
        let outcome = change(&mut membership, self.services.today.get());
        store.keep_turma(&membership);
        Some(outcome)
    }

    /// Returns what to tell the player, and the text's links to puzzles.
    pub fn paste(self, text: &str) -> (String, Vec<PastedDuel>) {
        let Pasted { reports, duels } = match Pasted::read(text, self.services.today.get()) {
            Ok(pasted) => pasted,
            Err(refusal) => return (refusal.to_string(), Vec::new()),
        };
        let outcomes = Vec::from_iter(reports.into_iter().map(|report| self.take(report?)));
        let taken = outcomes.iter().flatten().count();
        let said = [
            (taken > 0).then(|| format!("Tabela atualizada com {}.", counted(taken, "link"))),
            outcomes.iter().find_map(|outcome| outcome.err()).map(|refusal| refusal.to_string()),
        ];
        self.link.set(None);
        (Vec::from_iter(said.into_iter().flatten()).join(" "), duels)
    }

    pub fn take_link(self) {
        let report = Report::in_route(self.services.route.get(), self.services.today.get());
        let outcome = report.map(|report| self.take(report?));
        self.refusal.set(outcome.and_then(Result::err));
    }

    fn take(self, Report { turma, sender, day, .. }: Report) -> Result<(), Refusal> {
        let id = turma.id;
        self.services.store.merge_turma(Membership::invited(turma))?;
        self.show(id);
        self.link.set(Some((sender, day)));
        Ok(())
    }

    fn new_row(self) -> MemberId {
        self.services.platform.random_below(1 << ID_BITS)
    }
}
