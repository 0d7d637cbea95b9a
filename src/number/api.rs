//! Asking the rand API for a secret: one request at a time, in an async resource.

use futures::future::{AbortHandle, abortable};
use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::number::reply::{FetchError, read_secret};
use rules::number::secret::{Range, Secret};

use crate::platform::{Host, NoReply, Remote};

/// A quicker reply than this shows no "Sorteando…", which would only flicker.
const PATIENCE_MILLIS: u32 = 400;

type Drawn = Result<Secret, FetchError>;

/// One request. The serial tells its reply from that of an earlier round, which a resource keeps
/// showing while it reloads.
#[derive(Clone, Copy, PartialEq)]
struct Deal {
    serial: u32,
    /// `None` while no secret is wanted.
    range: Option<Range>,
}

#[derive(Clone, Copy)]
pub struct RandApi {
    deal: RwSignal<Deal>,
    slow_deal: RwSignal<Option<Deal>>,
    reply: LocalResource<Option<(Deal, Drawn)>>,
    /// A resource runs one request after another, so a hung one would hold up the next.
    under_way: StoredValue<Option<AbortHandle>>,
}

impl RandApi {
    pub fn new(host: Host) -> Self {
        let deal = RwSignal::new(Deal { serial: 0, range: None });
        let (slow_deal, under_way) = (RwSignal::new(None), StoredValue::new(None));
        let reply = LocalResource::new(move || {
            let asked = deal.get();
            async move {
                let range = asked.range.filter(|_| deal.get_untracked() == asked)?;
                spawn_local(async move {
                    host.sleep(PATIENCE_MILLIS).await;
                    slow_deal.set(Some(asked));
                });
                let (request, handle) = abortable(draw(host, range));
                under_way.set_value(Some(handle));
                Some((asked, request.await.ok()?))
            }
        });
        Self { deal, slow_deal, reply, under_way }
    }

    /// Aborts any request under way and, given a range, makes a new one.
    pub fn ask(self, range: Option<Range>) {
        self.under_way.get_value().inspect(AbortHandle::abort);
        self.deal.update(|deal| *deal = Deal { serial: deal.serial + 1, range });
    }

    /// What the latest request gave, once it has ended.
    pub fn reply(self) -> Option<Drawn> {
        let (answered, drawn) = self.reply.get()??;
        (answered == self.deal.get()).then_some(drawn)
    }

    pub fn is_slow(self) -> bool {
        self.slow_deal.get() == Some(self.deal.get())
    }
}

async fn draw(host: Host, range: Range) -> Drawn {
    match host.get(Remote::Rand { min: Range::MIN, max: range.max() }).await {
        Ok(reply) => read_secret(reply.status, &|name| host.json_number(&reply.body, name), range),
        Err(NoReply::Unreachable) => Err(FetchError::Unreachable),
        Err(NoReply::TimedOut) => Err(FetchError::TimedOut),
    }
}
