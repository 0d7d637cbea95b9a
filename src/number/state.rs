//! The heart of the number game: two signals, the resource that calls the rand API, and what
//! derives from them.

use futures::future::{AbortHandle, abortable};
use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::number::deal::Deal;
use rules::number::reply::FetchError;
use rules::number::round::Round;
use rules::number::secret::Secret;
use rules::number::session::{Sent, Session};
use rules::number::status::Status;

use super::api::fetch_secret;
use super::dealer::Dealer;
use crate::services::Services;
use crate::watch::watch;

/// A quicker reply than this shows no "Sorteando…", which would only flicker.
const PATIENCE_MILLIS: u32 = 400;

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
    request: StoredValue<Option<AbortHandle>>,
}

impl NumberState {
    pub fn new(services: Services) -> Self {
        let (platform, dealer) = (services.platform, Dealer::new(services));
        let (deal, sent) = (RwSignal::new(dealer.deal()), RwSignal::new(Vec::new()));
        let (request, slow_draw) = (StoredValue::new(None), RwSignal::new(None));

        let resource = LocalResource::new(move || {
            let call = deal
                .read()
                .draw()
                .map(|draw| (draw, abortable(fetch_secret(platform, draw.range))));
            request.set_value(call.as_ref().map(|(_, (_, handle))| handle.clone()));
            async move {
                let (draw, (reply, _)) = call?;
                spawn_local(async move {
                    platform.sleep(PATIENCE_MILLIS).await;
                    slow_draw.set(Some(draw));
                });
                Some((draw, reply.await.ok()?))
            }
        });
        // A resource keeps its old value while it reloads, and that is an earlier round's secret.
        let reply = move || {
            let (draw, reply) = resource.get()??;
            (deal.read().draw() == Some(draw)).then_some(reply)
        };

        let fetch_error = Memo::new(move |_| reply()?.err());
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
                (.., Some(draw)) => Status::drawing(slow_draw.get() == Some(draw), &sent.read()),
                _ => Status::default(),
            });

        let (typed, follows_failure) = Default::default();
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
            request,
        };
        watch(Box::new(move || resource.track()), Box::new(move || state.save_drawn()));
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
        if self.deal.read().draw().is_some() {
            self.follows_failure.set_value(self.fetch_error.get().is_some());
        }
        // A resource runs one request after another, so a hung one would hold up the next.
        if let Some(request) = self.request.get_value() {
            request.abort();
        }
        self.deal.set(deal);
        self.sent.set(Vec::new());
    }
}
