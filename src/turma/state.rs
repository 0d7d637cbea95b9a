//! The player's turmas, and the links that bring them up to date.

use leptos::prelude::*;
use rules::Mode;
use rules::links::Place;
use rules::share::Post;
use rules::text::counted;
use rules::turma::{ID_BITS, MemberId, Membership, Pasted, Refusal, Report, Table};

use crate::records::{Records, use_records};
use crate::services::{Services, use_services};
use crate::sharing::post_style;

#[derive(Clone, Copy)]
pub struct Turmas {
    services: Services,
    records: Records,
    /// With this device's own results in them.
    pub all: Memo<Vec<Membership>>,
    /// The one on the turma's page.
    pub shown: Memo<Option<Membership>>,
    /// That one's table.
    pub table: Memo<Option<Table>>,
    /// The one in the day's post: that same one, unless the player is only looking at it.
    pub joined: Memo<Option<Membership>>,
    /// Who sent the latest link, and to which turma.
    pub sender: RwSignal<Option<(u32, MemberId)>>,
    /// Why the link in the address changed nothing.
    pub refusal: RwSignal<Option<Refusal>>,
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
        let Services { store, today, .. } = services;
        let all = Memo::new(move |_| {
            let with_own = |turma: Membership| turma.with_own(&records.dailies.read(), today.get());
            Vec::from_iter(store.turmas().into_iter().map(with_own))
        });
        let best = move |among: fn(&Membership) -> bool| {
            let current = store.current_turma();
            all.get()
                .into_iter()
                .filter(among)
                .max_by_key(|it| (Some(it.turma.id) == current, it.me().is_some()))
        };
        let shown = Memo::new(move |_| best(|_| true));
        let table = Memo::new(move |_| Some(Table::of(shown.read().as_ref()?, today.get())));
        let joined = Memo::new(move |_| best(|turma| turma.me().is_some()));
        let (sender, refusal) = Default::default();

        Self { services, records, all, shown, table, joined, sender, refusal }
    }

    /// The player's dailies of today, as far as they are finished.
    pub fn day_post(self) -> Post {
        let (records, today) = (self.records, self.services.today.get());
        let games =
            records.mine.get().into_iter().filter_map(|mode| records.result_of(mode, today));
        Post::of_day(today, games.collect(), records.run.get())
    }

    /// It ends in the table of the player's turma or, with none, in the way to Hoje.
    pub fn day_text(self) -> String {
        let report = self.joined.get().map(|turma| turma.report(self.services.today.get()));
        let hash = report.map_or(Place::Today.hash(), |report| report.hash());
        self.day_post().text(post_style(self.services), &self.services.platform.link_to(&hash))
    }

    pub fn create(self, turma_name: &str, name: &str) -> Result<(), Refusal> {
        let Services { platform, store, today, .. } = self.services;
        let ids = (platform.random_below(u32::MAX), self.new_id());
        let membership = Membership::create(
            &platform.normalize(turma_name),
            &platform.normalize(name),
            ids,
            today.get(),
        )?;
        store.merge_turma(membership)?;
        store.choose_turma(ids.0);
        store.set_name(name);
        Ok(())
    }

    pub fn join(self, name: &str) -> Result<(), Refusal> {
        let (id, today) = (self.new_id(), self.services.today.get());
        self.change(|membership| {
            membership.join(&self.services.platform.normalize(name), id, today)
        })
        .unwrap_or(Ok(()))?;
        self.services.store.set_name(name);
        Ok(())
    }

    /// Reads the turma on the page from storage again, changes it and writes it, all at once.
    pub fn change<T>(self, change: impl FnOnce(&mut Membership) -> T) -> Option<T> {
        let store = self.services.store;
        let mut membership = store.turma(self.shown.get()?.turma.id)?;
        let outcome = change(&mut membership);
        store.keep_turma(&membership);
        Some(outcome)
    }

    /// Returns what to tell the player, and the text's links to puzzles.
    pub fn paste(self, text: &str) -> (String, Vec<(Mode, String)>) {
        let Pasted { reports, challenges } = match Pasted::read(text, self.services.today.get()) {
            Ok(pasted) => pasted,
            Err(refusal) => return (refusal.to_string(), Vec::new()),
        };
        let outcomes = Vec::from_iter(reports.into_iter().map(|report| self.take(report?)));
        let taken = outcomes.iter().flatten().count();
        let said = [
            (taken > 0).then(|| format!("Tabela atualizada com {}.", counted(taken, "link"))),
            outcomes.iter().find_map(|outcome| outcome.err()).map(|refusal| refusal.to_string()),
        ];
        (Vec::from_iter(said.into_iter().flatten()).join(" "), challenges)
    }

    pub fn take_link(self) {
        let report = Report::in_route(self.services.route.get(), self.services.today.get());
        let outcome = report.map(|report| self.take(report?));
        self.refusal.set(outcome.and_then(Result::err));
    }

    fn take(self, report: Report) -> Result<(), Refusal> {
        let (store, id) = (self.services.store, report.turma.id);
        store.merge_turma(Membership::invited(report.turma))?;
        store.choose_turma(id);
        self.sender.set(report.sender.map(|sender| (id, sender)));
        Ok(())
    }

    fn new_id(self) -> MemberId {
        self.services.platform.random_below(1 << ID_BITS)
    }
}
