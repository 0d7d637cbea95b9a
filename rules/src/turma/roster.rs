//! What is known of a turma. Every part only grows, or is settled by an order that all devices
//! share, so links may be merged in any order and any number of times.

use std::collections::BTreeMap;

use super::games::Games;
use crate::calendar::Day;

pub const MEMBER_LIMIT: usize = 20;
pub const ID_BITS: u32 = 24;

/// Random, so that two members with one name stay two.
pub type MemberId = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turma {
    pub id: u32,
    pub charter: Charter,
    pub members: BTreeMap<MemberId, Member>,
}

/// What its maker chose. The later revision stays.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Charter {
    pub revision: u8,
    pub games: Games,
    pub name: String,
    pub maker: MemberId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// A revision, and the name.
    pub name: (u8, String),
    /// The latest day on which their device made a link.
    pub heard: Day,
    /// A lower id of the same person, who said "sou eu".
    pub same_as: Option<MemberId>,
    /// By day and place in `Mode::DAILIES`. A loss is 0.
    pub points: BTreeMap<(Day, usize), u8>,
    /// By Monday and the games counted, for a week whose detail did not fit in a link.
    pub totals: BTreeMap<(Day, Games), u8>,
}

impl Turma {
    /// `other` is the same turma, as someone else knows it.
    pub fn merge(&mut self, other: Self) {
        self.charter = other.charter.max(self.charter.clone());
        for (id, theirs) in other.members {
            let ours = self.members.entry(id).or_insert_with(|| theirs.clone());
            ours.name = theirs.name.clone().max(ours.name.clone());
            ours.same_as = ours.same_as.into_iter().chain(theirs.same_as).min();
            ours.take_scores(&theirs);
        }
    }

    /// The id that stands for that person now.
    pub fn person(&self, mut id: MemberId) -> MemberId {
        let lower =
            |id| self.members.get(&id)?.same_as.filter(|lower| self.members.contains_key(lower));
        while let Some(lower) = lower(id) {
            id = lower;
        }
        id
    }

    /// One member for each person, with the scores of all their ids.
    pub fn people(&self) -> BTreeMap<MemberId, Member> {
        let mut people = self.members.clone();
        people.retain(|_, member| member.same_as.is_none());
        for (&id, member) in &self.members {
            if let Some(person) = people.get_mut(&self.person(id)) {
                person.take_scores(member);
            }
        }
        people
    }
}

impl Member {
    pub fn new(name: String, heard: Day) -> Self {
        let (points, totals) = Default::default();
        Self { name: (0, name), heard, same_as: None, points, totals }
    }

    pub fn rename(&mut self, name: String) {
        if name != self.name.1 {
            self.name = (self.name.0.saturating_add(1), name);
        }
    }

    pub fn week_total(&self, monday: Day, games: Games) -> u8 {
        let week =
            (0..7).flat_map(|day| games.places().map(move |place| (monday.plus(day), place)));
        let known: u8 = week.filter_map(|game| self.points.get(&game)).sum();
        known.max(self.totals.get(&(monday, games)).copied().unwrap_or(0))
    }

    fn take_scores(&mut self, other: &Self) {
        self.heard = self.heard.max(other.heard);
        keep_greater(&mut self.points, &other.points);
        keep_greater(&mut self.totals, &other.totals);
    }
}

fn keep_greater<Key: Ord + Copy>(ours: &mut BTreeMap<Key, u8>, theirs: &BTreeMap<Key, u8>) {
    for (&key, &value) in theirs {
        let known = ours.entry(key).or_default();
        *known = value.max(*known);
    }
}
