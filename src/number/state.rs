//! The heart of the number game: two signals, the resource that calls the rand API, and what
//! derives from them.

use leptos::prelude::*;
use rules::number::{Deal, FetchError, Round, Secret, Sent, Session, Status};

use super::api::RandApi;
use super::dealer::Dealer;
use super::memory::{NumberMemory, Table};
use crate::services::Services;

#[derive(Clone, Copy)]
pub struct NumberState {
    pub deal: RwSignal<Deal>,
    /// Every guess since the deal. Those sent before the secret comes simply wait here for it.
    pub sent: RwSignal<Vec<Sent>>,
    pub secret: Memo<Option<Secret>>,
    pub fetch_error: Memo<Option<FetchError>>,
    /// The round with those guesses played, once there is a secret.
    pub session: Memo<Option<Session>>,
    /// The latest that three digits can show.
    pub last_guess: Memo<u16>,
    pub status: Memo<Status>,
    /// Whether the request before this one failed.
    pub follows_failure: StoredValue<bool>,
    /// The field's text.
    pub typed: RwSignal<String>,
    pub dealer: Dealer,
    api: RandApi,
}

impl NumberState {
    pub fn new(services: Services) -> Self {
        let memory = services.lasting(NumberMemory::default);
        let (api, dealer) = (RandApi::new(services.platform), Dealer::new(services, memory));
        let (deal, sent, typed) = match memory.come_back(&dealer.route.read_value()) {
            Some(table) => (table.deal, table.sent, table.typed),
            None => (dealer.deal(), Vec::new(), String::new()),
        };
        let (deal, sent, typed) = (RwSignal::new(deal), RwSignal::new(sent), RwSignal::new(typed));
        services.on_erase(move || typed.set(String::new()));

        let resource = LocalResource::new(move || {
            let request = deal.read().draw().map(|draw| (draw, api.fetch_secret(draw)));
            async move {
                let (draw, reply) = request?;
                Some((draw, reply.await?))
            }
        });
        // A resource keeps its old value while it reloads, and that is an earlier round's secret.
        let reply = move || {
            let (draw, reply) = resource.get()??;
            (deal.read().draw() == Some(draw)).then_some(reply)
        };

        let fetch_error = Memo::new(move |_| match *deal.read() {
            Deal::Failed(error) => Some(error),
            _ => reply()?.err(),
        });
        let secret = Memo::new(move |_| match &*deal.read() {
            Deal::Round(round) | Deal::OwnPick(round) => Some(round.secret()),
            _ => reply()?.ok(),
        });
        let session = Memo::new(move |_| Session::replay(&deal.read(), secret.get(), &sent.read()));
        let last_guess = Memo::new(move |_| session.get().map_or(0, |it| it.readout.led));
        let status =
            Memo::new(move |_| match (session.get(), fetch_error.get(), deal.read().draw()) {
                (Some(session), ..) => Status::of(&session, sent.read().is_empty()),
                (_, Some(error), _) => Status::failed(error),
                (.., Some(draw)) => {
                    Status::drawing(api.slow_draw.get() == Some(draw), &sent.read())
                }
                _ => Status::default(),
            });

        let follows_failure = StoredValue::default();
        let state = Self {
            deal,
            sent,
            secret,
            fetch_error,
            session,
            last_guess,
            status,
            follows_failure,
            typed,
            dealer,
            api,
        };
        Effect::watch(
            move || resource.track(),
            move |(), _, _| untrack(|| state.save_drawn()),
            false,
        );
        on_cleanup(move || untrack(|| state.leave(reply())));
        state.follow_the_page();
        state
    }

    pub fn round(self) -> Option<Round> {
        self.session.get().map(|session| session.round)
    }

    /// Puts another deal on the table. Whatever was waiting belonged to the last one.
    pub fn lay(self, deal: Deal) {
        if self.round().map(Deal::Round).as_ref() == Some(&deal) {
            return;
        }
        if self.deal.read().round(None).is_none() {
            self.follows_failure.set_value(self.fetch_error.get().is_some());
        }
        if self.is_over() {
            self.typed.set(String::new());
        }
        self.api.abort();
        self.deal.set(deal);
        self.sent.set(Vec::new());
    }

    fn leave(self, reply: Option<Result<Secret, FetchError>>) {
        self.api.abort();
        let (route, deal) = (self.dealer.route.get_value(), self.deal.get().settled(reply));
        self.dealer.memory.leave(Table {
            route,
            deal,
            sent: self.sent.get(),
            typed: self.typed.get(),
        });
    }
}
